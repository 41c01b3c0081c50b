import type { Muster } from '@shared/battle-monopoly/aids';
import { CHARACTERS, sideOf } from '@shared/battle-monopoly/characters';
import { forceInWords } from '@shared/battle-monopoly/phrases';
import { Sum } from './Dice';
import { Token } from './Token';
import { Units } from './Units';
import './FleetPanel.css';

/** A side as it would go into a battle. */
export function FleetPanel({ role, fleet }: { role: 'Attacker' | 'Defender'; fleet: Muster }) {
  const { player, areMercs, force } = fleet;
  const side = sideOf(player);
  return (
    <section className={`fleet ${side} ${role.toLowerCase()}`} aria-label={role}>
      <h3 className="line">
        <Token id={player} /> {CHARACTERS[player].name} <small>{role}</small>
      </h3>
      <div className="formation">
        {force.fighters + force.capitals > 0 ? (
          <Units owner={player} force={force} areMercs={areMercs} />
        ) : (
          <p className="muted">No units</p>
        )}
      </div>
      <p className="muted">Has {forceInWords(force, side, areMercs)}</p>
      <Sum of={fleet} />
    </section>
  );
}
