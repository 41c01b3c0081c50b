// The ribbon along the top of the table: every ship, in the order that they move.
import type { Side } from '@shared/play';
import { hullLeft } from '@shared/x-wing/condition';
import type { ShipView } from '@shared/x-wing/view';
import { memo, useEffect, type MouseEvent } from 'react';
import { mirrorTrim } from '../art';
import { pickShip } from '../drafts';
import { OrderMarks, orderMarksOf, type OrderMarksProps } from '../orders/Orders';
import { ownPlannable, plannable, shipsBeingPlanned } from '../planning';
import { findShip, previewOf, previewedOption, shownUpdate, useUi, type TrenchUpdate, type UiState } from '../state';
import { actorOf } from '../subject';
import { plannerElsewhere } from '../teammates';
import { portNote } from '../wording';
import { DialArrow, arrowOf, type ArrowProps } from './DialGlyph';
import { Portrait, healthInWords } from './Glyphs';
import './Roster.css';

/** Plain values only, so that a choice redraws just the tiles that it changes. */
interface TileProps extends Partial<ArrowProps>, OrderMarksProps {
  id: string;
  /** All that the tile shows, for a screen reader. */
  words: string;
  callSign: string;
  number: number;
  chassis: string;
  trim: number | undefined;
  side: Side;
  area: ShipView['area'];
  shields: number;
  hull: number;
  /** Its shields and hull when unharmed. */
  whole: number;
  portRound: number | null | undefined;
  needsDial: boolean;
  /** It is a teammate's, who has yet to be asked or is at another screen. */
  isForLater: boolean;
  isDone: boolean;
  isPicked: boolean;
  isActive: boolean;
}

const Tile = memo(function Tile(props: TileProps) {
  const { id, side, area, shields, hull, whole, arrow, difficulty, speed, portRound, isDone, isActive } = props;
  const point = (hovered: string | null) => () => useUi.setState({ hovered });
  // A tile that is removed, when an Obsidian takes its place, gets no `pointerleave`.
  useEffect(() => () => useUi.setState(({ hovered }) => (hovered === id ? { hovered: null } : {})), [id]);
  const pick = ({ shiftKey, ctrlKey, metaKey }: MouseEvent) => {
    const update = shownUpdate();
    if (update) pickShip(update, id, shiftKey || ctrlKey || metaKey);
  };
  return (
    <li className={isActive ? 'active' : area !== 'surface' && area !== 'trench' ? 'absent' : undefined}>
      <button
        className={`tile ${side} ${area} ${isDone ? 'done' : ''}`}
        data-ship={id}
        aria-label={props.words}
        aria-pressed={props.isPicked}
        onClick={pick}
        onPointerEnter={point(id)}
        onPointerLeave={point(null)}
        onFocus={point(id)}
        onBlur={point(null)}
      >
        <Portrait chassis={props.chassis} trim={props.trim} />
        <strong className="clipped">{props.callSign}</strong>
        <span className="tile-facts">
          <b>{props.number}</b>
          {arrow && difficulty && <DialArrow arrow={arrow} difficulty={difficulty} speed={speed} />}
          {props.needsDial && <span className={props.isForLater ? 'no-dial later' : 'no-dial'}>?</span>}
          {area === 'escaped' && <span className="away">away</span>}
          {isDone && <span className="tick" />}
          {portRound && (
            <span className="port-round" title={`Could fire at the port in round ${portRound}`}>
              {portRound}
            </span>
          )}
        </span>
        <OrderMarks hasLane={props.hasLane} hasFocus={props.hasFocus} isPaused={props.isPaused} />
        <i className="tile-health" style={{ '--shields': shields, '--hull': hull, '--whole': whole }} />
      </button>
    </li>
  );
});

function pickedShips(update: TrenchUpdate, ui: UiState): string[] {
  const active = actorOf(update, ui) ?? update.view.active ?? '';
  const group = [...shipsBeingPlanned(update, ui.planning), ...(previewedOption(ui)?.ships ?? [])];
  return [active, ui.inspected ?? active, ...group];
}

export function Roster({ update }: { update: TrenchUpdate }) {
  const { view, aids } = update;
  // One string, so that pointing at things does not draw the ribbon again.
  const [active, ...picked] = useUi((ui) => pickedShips(update, ui).join('\n')).split('\n');
  const [toPlan, toPlanNow] = [plannable(update), ownPlannable(update)];

  const tiles = aids.order.map((id) => {
    const [ship, about] = [findShip(view, id), aids.ships[id]];
    if (!ship || !about) return null;
    const dial = previewOf(update, id, view.dials[id]);
    const teammate = view.phase === 'planning' && aids.dials[id] && plannerElsewhere(update, ship.seat);
    const needsDial = !dial && (toPlan.includes(id) || Boolean(teammate));
    const hasActed = view.phase === 'activation' ? ship.activated : view.phase === 'combat' && ship.hadCombatTurn;
    const isDone = hasActed && id !== active && !about.arrival;
    const { words: orders, ...marks } = orderMarksOf(update, id);
    const words = [
      `${ship.number} ${about.callSign}`,
      `skill ${ship.skill}${ship.lentSkill === null ? '' : ', on loan'}`,
      about.arrival ?? healthInWords(ship),
      dial ? `Dial: ${dial.label}` : needsDial && 'Needs a dial',
      teammate && `Planned by ${teammate}`,
      isDone && 'Has had its turn',
      portNote(about),
      orders,
    ];
    return (
      <Tile
        key={id}
        id={id}
        words={words.filter(Boolean).join('. ')}
        callSign={about.callSign}
        number={ship.number}
        chassis={ship.chassis}
        trim={mirrorTrim(view.seats, ship.side)}
        side={ship.side}
        area={ship.area}
        shields={ship.area === 'destroyed' ? 0 : ship.shields}
        hull={ship.area === 'destroyed' ? 0 : hullLeft(ship)}
        whole={ship.maxShields + ship.hull}
        portRound={about.portRound}
        needsDial={needsDial}
        isForLater={needsDial && !toPlanNow.includes(id)}
        isDone={isDone}
        isPicked={picked.includes(id)}
        isActive={id === active}
        {...(dial && arrowOf(dial))}
        {...marks}
      />
    );
  });
  return (
    <ol className="roster" aria-label="Ships in activation order">
      {tiles}
    </ol>
  );
}
