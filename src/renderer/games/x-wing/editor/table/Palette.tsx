// What can be added to the table, by dragging it there or by pressing it.
import type { Point } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import { SCENARIO_LIMITS } from '@shared/x-wing/scenario';
import { MAX, TURBOLASER } from '@shared/x-wing/table';
import type { ReactNode } from 'react';
import { Picture } from '../../../../ui/Picture';
import { Portrait } from '../../panels/Glyphs';
import { asteroidArt } from '../../scene/pieces/asteroid-art';
import { findShip, type Draft, type Thing } from '../draft';
import { addShip, addSquad, roomOn, squadsOn } from '../edits/forces';
import { addTrench } from '../edits/layout';
import { addAsteroid, addTurret, clearSpot, hasRoomFor, homeSpot, movePiece } from '../edits/pieces';
import { focusOn } from '../focus';
import { factionOf } from '../words';
import { useWork, type Work } from '../work';
import { zoneArt } from './Ground';
import { moveShip } from './Ships';
import { useSurface, type Aim } from './surface';

interface ItemProps {
  name: string;
  side?: Side;
  /** Why no more can be added. */
  whyNot: string | false | undefined;
  /** A press gives no place. */
  add(draft: Draft, at?: Point, aim?: Aim): Thing;
  children: ReactNode;
}

function Item({ name, side, whyNot, add, children }: ItemProps) {
  const { select, edit, drag } = useWork();
  const { grab } = useSurface();
  function follow(aim: Aim) {
    const isOver = aim.over === 'table' || (aim.over === 'tray' && side);
    drag((draft) => select(isOver ? add(draft, { x: aim.snap(aim.at.x), y: aim.snap(aim.at.y) }, aim) : null));
  }
  function press() {
    edit((draft) => {
      const thing = add(draft);
      select(thing);
      focusOn(thing);
    });
  }
  return (
    <button
      className={side}
      aria-label={`Add ${name}`}
      aria-disabled={Boolean(whyNot)}
      title={whyNot || 'Drag it to the table, or press it'}
      onPointerDown={(event) => whyNot || grab(event, follow)}
      onClick={() => whyNot || press()}
    >
      {children}
      <span className="clipped">{name}</span>
    </button>
  );
}

/** A new ship joins the selected squad if that flies its faction, and otherwise the first squad that does. */
function squadFor(work: Work, faction: Side): { side: Side; place: number } {
  const { draft, selected } = work;
  const chosen =
    selected?.kind === 'squad'
      ? draft.squads[selected.id]
      : selected?.kind === 'ship' && findShip(draft, selected.id)?.squad;
  const squad = chosen && factionOf(work, chosen.side) === faction ? chosen : squadsOn(draft, faction)[0];
  return { side: squad?.side ?? faction, place: draft.squads.findIndex((other) => other === squad) };
}

function ShipItem({ id, name, side: faction }: Work['catalogue']['ships'][number]) {
  const work = useWork();
  const { side, place } = squadFor(work, faction);
  const [pilot] = Object.values(work.catalogue.pilots)
    .filter(({ chassis }) => chassis === id)
    .sort((one, other) => one.points - other.points);
  if (!pilot) return null;
  const add: ItemProps['add'] = (draft, at, aim) => {
    const squad = draft.squads[place] ?? addSquad(draft, side);
    const key = addShip(draft, squad, { pilot: pilot.id, upgrades: [] });
    if (at || squad.round === 1) moveShip(draft, key, at ?? homeSpot(draft, side), aim);
    return { kind: 'ship', id: key };
  };
  const whyNot = roomOn(work.draft, side) <= 0 && `A side can have at most ${SCENARIO_LIMITS.shipsASide} ships.`;
  return (
    <Item name={name} side={faction} whyNot={whyNot} add={add}>
      <Portrait chassis={id} />
    </Item>
  );
}

/** It is kept on the table, wherever it is dropped. */
const placing =
  (add: (draft: Draft, at: Point) => Thing): ItemProps['add'] =>
  (draft, at = clearSpot(draft, { x: draft.map.width / 2, y: draft.map.height / 2 })) => {
    const thing = add(draft, at);
    movePiece(draft, thing, at);
    return thing;
  };

export function Palette() {
  const { catalogue, draft } = useWork();
  return (
    <div className="editor-palette" role="group" aria-label="Add to the table">
      {catalogue.ships.map((ship) => (
        <ShipItem key={ship.id} {...ship} />
      ))}
      <Item
        name="Asteroid"
        whyNot={!hasRoomFor(draft, 'asteroid') && `A table can have at most ${SCENARIO_LIMITS.asteroids} asteroids.`}
        add={placing(addAsteroid)}
      >
        <Picture art={asteroidArt(4)} width={56} />
      </Item>
      <Item
        name="Turret"
        whyNot={!hasRoomFor(draft, 'turret') && `A table can have at most ${MAX.turrets} turrets.`}
        add={placing(addTurret)}
      >
        <Portrait chassis={TURBOLASER} />
      </Item>
      <Item
        name="Trench"
        whyNot={draft.map.trench && 'The table has its trench already.'}
        add={(next, at) => (addTrench(next, at?.y), { kind: 'trench' })}
      >
        <Picture art={zoneArt([-1, 1])} width={56} />
      </Item>
    </div>
  );
}
