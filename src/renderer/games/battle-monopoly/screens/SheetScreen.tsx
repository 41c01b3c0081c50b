// A player's whole character sheet.
import { ABILITIES, CHARACTERS, type CharacterId, type Modifier } from '@shared/battle-monopoly/characters';
import { reworded, spaceName, spaceNames } from '@shared/battle-monopoly/edition';
import { EXPERIENCE_PER_GAIN } from '@shared/battle-monopoly/figures';
import { dollars, multipleInWords, signed } from '@shared/battle-monopoly/phrases';
import { abilitiesIn, hasFights } from '@shared/battle-monopoly/systems';
import { deedIn, playerIn } from '@shared/battle-monopoly/table';
import { sumInWords, totalOf, type Part } from '@shared/parts';
import { capitalised, listed } from '@shared/words';
import type { ReactNode } from 'react';
import { Modal } from '../../../ui/Modal';
import { holderName } from '../../../ui/holders';
import { SIDE_NAMES } from '../../../ui/wording';
import { propertiesOf } from '../belongings';
import { HELD } from '../pieces/Goods';
import { DeedPicture, Portrait, Vista } from '../pieces/Token';
import { useUi, type MonopolyUpdate } from '../state';
import { Summons } from './Summons';
import './SheetScreen.css';

function modifierInWords({ price, rent }: Modifier): string {
  const cost =
    price &&
    ('times' in price
      ? price.times === 0
        ? 'costs nothing'
        : `${multipleInWords(price.times)} price`
      : `${dollars(Math.abs(price.plus))} ${price.plus < 0 ? 'off' : 'extra'}`);
  return capitalised([cost, rent !== undefined && `${multipleInWords(rent)} rent`].filter(Boolean).join(', '));
}

function Figure({ label, value, parts }: { label: string; value?: string; parts: Part[] }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{value ?? totalOf(parts)}</b>
        <small>{parts.length > 1 && sumInWords(parts)}</small>
      </dd>
    </div>
  );
}

interface Props {
  update: MonopolyUpdate;
  id: CharacterId;
}

/** `noteOn` adds to what is said of each property. */
export function Sheet({ update: { view, aids }, id, noteOn }: Props & { noteOn?: (space: number) => ReactNode }) {
  const faces = useUi((ui) => ui.faces);
  const [character, player, sheet] = [CHARACTERS[id], playerIn(view, id), aids.sheets[id]];
  if (!sheet) return null;
  const properties = propertiesOf(view, id);
  const notes = [
    ...sheet.conditions.map(({ label, text }) => ({ key: label, name: label, text })),
    ...player.items.map((card) => ({ key: card, name: faces[card]?.title, text: faces[card]?.text })),
    ...player.held.map(({ card, as }) => ({ key: card, ...HELD[as], name: reworded(view, HELD[as].name) })),
  ];
  return (
    <>
      <dl className="sheet-figures">
        <Figure label="Cash" value={dollars(player.cash)} parts={[]} />
        <Figure label="Net worth" value={dollars(totalOf(sheet.netWorth))} parts={sheet.netWorth} />
        {hasFights(view.settings) && <Figure label="ATT" parts={sheet.attack} />}
        {hasFights(view.settings) && <Figure label="DEF" parts={sheet.defense} />}
        <Figure label="Battle bonus" value={signed(totalOf(sheet.battleBonus))} parts={sheet.battleBonus} />
        {view.settings.adventures && (
          <Figure label="Experience" value={`${player.experience} of ${EXPERIENCE_PER_GAIN}`} parts={[]} />
        )}
      </dl>
      <div className="sheet scroll" tabIndex={0} role="group" aria-label="Abilities and belongings">
        <section>
          <h2 className="eyebrow">Abilities</h2>
          {abilitiesIn(view.settings, id).map((ability) => (
            <p key={ability}>
              <strong>{ABILITIES[ability][0]}</strong> <small>{reworded(view, ABILITIES[ability][1])}</small>
            </p>
          ))}
          <p>
            <strong>Battle bonus</strong>
            <small>
              {character.battleSteps.map(({ bonus, when }) => `+${bonus}${when ? ` owning ${when}` : ''}`).join('; ') ||
                'None'}
              . It counts only on the target, or on a lot that attacks.
            </small>
          </p>
        </section>
        <section>
          <h2 className="eyebrow">Prices and rents</h2>
          {character.modifiers.map((modifier) => (
            <p key={modifier.spaces[0]}>
              <strong className="property-name">
                <Vista space={modifier.spaces[0] ?? 0} /> {modifierInWords(modifier)}
              </strong>
              <small>{listed(spaceNames(view, modifier.spaces))}</small>
            </p>
          ))}
        </section>
        <section>
          <h2 className="eyebrow">Conditions and cards</h2>
          {notes.map(({ key, name, text }) => (
            <p key={key}>
              <strong>{name}</strong> <small>{text}</small>
            </p>
          ))}
          {notes.length === 0 && <small>None</small>}
        </section>
        <section className="estate">
          <h2 className="eyebrow">Property</h2>
          <ul>
            {properties.map((space) => (
              <li key={space}>
                <DeedPicture space={space} />
                {spaceName(view, space)} {deedIn(view, space).isMortgaged && <small>mortgaged</small>}
                {noteOn?.(space)}
              </li>
            ))}
          </ul>
          {properties.length === 0 && <small>None</small>}
        </section>
      </div>
    </>
  );
}

export function SheetScreen({ update, id }: Props) {
  const character = CHARACTERS[id];
  const traits = [
    SIDE_NAMES[character.side],
    character.isForceSensitive && 'Force Sensitive',
    character.isWanted && 'Wanted',
    ...character.traits,
  ];
  return (
    <Modal
      title={character.name}
      lead={[holderName(update.holders[id]), ...traits].filter(Boolean).join(' · ')}
      corner={<Portrait id={id} />}
      width={940}
      onClose={() => useUi.setState({ sheet: null })}
    >
      <Summons update={update} />
      <Sheet update={update} id={id} />
    </Modal>
  );
}
