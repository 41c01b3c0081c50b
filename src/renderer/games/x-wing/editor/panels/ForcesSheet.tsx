// Both sides' squads, or the selected ship.
import { SIDES, type Side } from '@shared/play';
import { count } from '@shared/words';
import { MAX_ROUND_LIMIT } from '@shared/x-wing/mission';
import { SCENARIO_LIMITS } from '@shared/x-wing/scenario';
import type { Squad } from '@shared/x-wing/squad';
import type { Station } from '@shared/x-wing/table';
import { useState } from 'react';
import { Portrait } from '../../panels/Glyphs';
import { findShip, type Draft, type DraftShip, type DraftSquad } from '../draft';
import { addShip, addSquad, roomOn, shipsOn, squadsOn } from '../edits/forces';
import { focusOnFigures } from '../focus';
import { calledIn, factionOf, startInWords } from '../words';
import { nameOf, problemsOf, useWork, type Work } from '../work';
import { PilotDialog } from './CardDialogs';
import { ShipSheet } from './ShipSheet';
import { SquadDialog } from './SquadDialog';
import { Card, Choice, Figure, Words } from './fields';

const STATIONS: Record<Station, string> = {
  rebelLine: 'Behind the Rebel line',
  imperialLine: 'Behind the Imperial line',
  eitherLine: 'Behind either line',
  patrol: 'Anywhere past the Rebel line',
};

const pointsOf = ({ checked }: Work, ships: DraftShip[]) =>
  ships.reduce((sum, { key }) => sum + (checked.roll.get(key)?.points ?? 0), 0);

function ShipRow({ ship }: { ship: DraftShip }) {
  const work = useWork();
  const thing = { kind: 'ship', id: ship.key } as const;
  function open() {
    work.select(thing);
    focusOnFigures();
  }
  return (
    <button className="ship-row" onClick={open}>
      <Portrait chassis={work.catalogue.pilots[ship.pilot]?.chassis} />
      <bdi className="clipped">{nameOf(work, ship)}</bdi>
      <small className="clipped pushes">{ship.pose ? 'on the table' : startInWords(ship)}</small>
      {problemsOf(work, thing).length > 0 && (
        <b className="fault-mark" role="img" aria-label="has a problem">
          !
        </b>
      )}
      <small>{count(pointsOf(work, [ship]), 'pt')}</small>
    </button>
  );
}

function SquadCard({ squad }: { squad: DraftSquad }) {
  const work = useWork();
  const [isAdding, setAdding] = useState(false);
  const id = work.draft.squads.indexOf(squad);
  const change = ({ squads }: Draft, parts: Partial<DraftSquad>) => Object.assign(squads[id] ?? {}, parts);
  const add = (pilot: string) =>
    work.edit((draft) => addShip(draft, draft.squads[id] ?? addSquad(draft, squad.side), { pilot, upgrades: [] }));
  return (
    <Card
      thing={{ kind: 'squad', id }}
      title={<bdi>{squad.label || 'Squad'}</bdi>}
      name={squad.label || 'the squad'}
      className={squad.side}
    >
      <Words
        label="Squad's name"
        span={4}
        value={squad.label}
        most={SCENARIO_LIMITS.title}
        write={(draft, label) => change(draft, { label })}
      />
      <Figure
        label="Arrives in round"
        value={squad.round}
        min={1}
        max={MAX_ROUND_LIMIT}
        write={(draft, round) => change(draft, { round, ...(round === 1 && { afterLosses: undefined }) })}
      />
      <Choice
        label="Deploys"
        span={4}
        values={Object.keys(STATIONS) as Station[]}
        value={squad.station}
        write={(draft, station) => change(draft, { station })}
      >
        {(station) => STATIONS[station]}
      </Choice>
      {(squad.round > 1 || squad.afterLosses) && (
        <Figure
          label="Or after losses"
          value={squad.afterLosses}
          min={1}
          max={SCENARIO_LIMITS.shipsASide}
          write={(draft, afterLosses) => change(draft, { afterLosses })}
          empty={{ words: 'never', write: (draft) => change(draft, { afterLosses: undefined }) }}
        />
      )}
      <div className="ship-rows">
        {squad.ships.map((ship) => (
          <ShipRow key={ship.key} ship={ship} />
        ))}
        <button className="adds" disabled={roomOn(work.draft, squad.side) <= 0} onClick={() => setAdding(true)}>
          Add a ship
        </button>
      </div>
      {isAdding && <PilotDialog faction={factionOf(work, squad.side)} onPick={add} onClose={() => setAdding(false)} />}
    </Card>
  );
}

function SideForces({ side }: { side: Side }) {
  const work = useWork();
  const { draft, edit, select } = work;
  const [squads, ships, called] = [squadsOn(draft, side), shipsOn(draft, side), calledIn(work, side)];
  const [isBringing, setBringing] = useState(false);
  const add = (from?: Squad) =>
    edit((next) => {
      const squad = addSquad(next, side, from?.name);
      for (const member of from?.ships ?? []) addShip(next, squad, member);
      select({ kind: 'squad', id: next.squads.indexOf(squad) });
    });
  return (
    <section className={`editor-side ${side}`} aria-label={called}>
      <p className="spread">
        <span className="eyebrow">{called}</span>
        <small>
          {count(ships.length, 'ship')}, {count(pointsOf(work, ships), 'point')}
        </small>
      </p>
      {squads.map((squad) => (
        <SquadCard key={draft.squads.indexOf(squad)} squad={squad} />
      ))}
      {squads.length < SCENARIO_LIMITS.squadsASide && (
        <div className="editor-pair">
          <button className="adds" onClick={() => add()}>
            Add a squad
          </button>
          <button className="adds" onClick={() => setBringing(true)}>
            Bring in a squad…
          </button>
        </div>
      )}
      {isBringing && <SquadDialog side={side} onPick={add} onClose={() => setBringing(false)} />}
    </section>
  );
}

export function ForcesSheet() {
  const { draft, selected } = useWork();
  const found = selected?.kind === 'ship' && findShip(draft, selected.id);
  if (found) return <ShipSheet key={found.ship.key} {...found} />;
  return SIDES.map((side) => <SideForces key={side} side={side} />);
}
