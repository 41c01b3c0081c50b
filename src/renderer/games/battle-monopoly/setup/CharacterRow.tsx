import { ABILITIES, CHARACTERS, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Settings } from '@shared/battle-monopoly/setup';
import { abilitiesIn, hasFights } from '@shared/battle-monopoly/systems';
import type { ReactNode } from 'react';
import { SIDE_NAMES } from '../../../ui/wording';
import { Portrait, colourOf } from '../pieces/Token';

interface Props {
  id: CharacterId;
  settings: Settings;
  plays: boolean;
  /** A guest has the seat. */
  isTaken: boolean;
  onTick: (plays: boolean) => void;
  children: ReactNode;
}

export function CharacterRow({ id, settings, plays, isTaken, onTick, children }: Props) {
  const [{ name, attack, defense }, abilities] = [CHARACTERS[id], abilitiesIn(settings, id)];
  return (
    <div className={`panel row character-row ${plays ? 'sided' : 'left-out'}`} style={{ '--side': colourOf(id) }}>
      <label className="check">
        <input
          type="checkbox"
          aria-label={`${name} plays`}
          checked={plays}
          disabled={isTaken}
          onChange={() => onTick(!plays)}
        />
        <Portrait id={id} />
        <span>
          <strong>{name}</strong>{' '}
          <small>
            {SIDE_NAMES[sideOf(id)]}
            {hasFights(settings) && ` · ATT ${attack} · DEF ${defense}`}
          </small>
          <small title={abilities.map((ability) => ABILITIES[ability].slice(0, 2).join(': ')).join('\n')}>
            {abilities.map((ability) => ABILITIES[ability][0]).join(', ')}
          </small>
        </span>
      </label>
      {plays && children}
    </div>
  );
}
