// A wingman's one line on what it will do. It is made afresh from the tasks that narrow its choices, and so stays true.
import { capitalised, listed } from '@shared/words';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { Ship } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import type { WingOrder } from '@shared/x-wing/wingman';
import { nextSpots } from '../bots/lookahead';
import { isFinishingRun, taskOf, whyNoRun } from '../bots/wingman/tasks';
import { piece } from '../rules/pieces';
import { zoneUnder } from '../scenarios/trench-run/zones';

const OBSTACLES = {
  large: ['is too large for the trench', 'are too large for the trench'],
  unarmed: ['has no torpedo', 'have no torpedo'],
  late: ['is too late for the port', 'are too late for the port'],
} as const;

/** More names than this would not fit a line. */
const MOST_NAMES = 2;
const NUMBERS = ['three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const namesOf = (ships: Ship[]) =>
  ships.length > MOST_NAMES
    ? `${NUMBERS[ships.length - MOST_NAMES - 1] ?? ships.length} of us`
    : listed(ships.map(({ name }) => name));

const weOf = (squad: Ship[]) => (squad.length === 1 ? 'I' : 'we');

/** Such as "We'll" for the whole squad, and "Red 2 will" for a part of it. */
const will = (squad: Ship[], ships = squad) =>
  ships.length === squad.length ? `${capitalised(weOf(squad))}'ll` : `${capitalised(namesOf(ships))} will`;

const asWeSeeFit = (squad: Ship[]) => `fly as ${weOf(squad)} see fit`;

/** Whether its next move takes it out of the trench by choice. */
function isLeaving(view: View, ship: Ship): boolean {
  if (!ship.slot || ship.slot.zone === trenchOf(view.map).zones) return false;
  // A ship that has moved this round is asked as it would be before that move.
  return taskOf(view, ship)?.wantsZone(ship.slot.zone + Number(!ship.activated)) === false;
}

/** Whether it is where its task wants it in the trench, or could get there. */
function canJoin(view: View, ship: Ship): boolean {
  const task = taskOf(view, ship);
  if (!task || !ship.pose) return task !== null && !isLeaving(view, ship);
  const [spot, zone] = [{ pose: ship.pose, stress: ship.tokens.stress }, zoneUnder(view.map, ship.pose)];
  if (ship.activated) return task.wayFrom(spot) < 0;
  return (zone !== null && task.wantsZone(zone)) || nextSpots(ship, spot).some((next) => task.wayFrom(next) < 0);
}

function toRun(view: View, squad: Ship[]): string {
  const excuses = Object.entries(OBSTACLES).flatMap(([why, [one, many]]) => {
    const ships = squad.filter((ship) => whyNoRun(view, ship) === why);
    return ships.length > 0 ? `${namesOf(ships)} ${ships.length === 1 ? one : many}` : [];
  });
  const able = squad.filter((ship) => !whyNoRun(view, ship));
  if (able.length === 0) return `Can't do that: ${listed(excuses)}. ${will(squad)} ${asWeSeeFit(squad)}.`;
  const isIn = able.every((ship) => ship.slot && !isLeaving(view, ship));
  const way = isIn ? 'stay in the trench' : 'make straight for the trench';
  const plan = !isRunAtPort(view)
    ? `${way} and fly it to the end`
    : view.side === 'rebels'
      ? `${way} and run at the port`
      : `${isIn ? way : 'dive into the trench'} behind any Rebel run in reach`;
  return `${will(squad, able)} ${plan}.${excuses.length > 0 ? ` ${capitalised(listed(excuses))}.` : ''}`;
}

function toFollow(view: View, squad: Ship[], { type, ship: id }: Extract<WingOrder, { ship: string }>): string {
  const { name, slot } = piece(view, id);
  const ships = squad.filter((ship) => ship.id !== id);
  if (ships.length === 0) return `Nobody is left to cover ${name}. ${will(squad)} ${asWeSeeFit(squad)}.`;
  const fire = type === 'cover' ? 'fire first on any attacker' : 'fire on that ship before any other';
  const isBelow = slot !== null && slot.zone < trenchOf(view.map).zones;
  if (!isBelow) return `${will(squad, ships)} ${type === 'cover' ? 'stay close to' : 'chase'} ${name} and ${fire}.`;
  const joining = ships.filter((ship) => canJoin(view, ship));
  if (joining.length > 0) return `${will(squad, joining)} follow ${name} down the trench and ${fire}.`;
  const isLarge = ships.every(({ base }) => base === 'large');
  const why = isLarge ? 'Too large for the trench' : `Can't reach ${name} in the trench`;
  return `${why}. ${will(squad, ships)} follow${isLarge ? ` ${name}` : ''} from above.`;
}

/** What an order costs a ship in the trench, which its person should know before committing. */
function fromTheTrench(view: View, squad: Ship[], order: WingOrder): string {
  const leaving = squad.filter((ship) => isLeaving(view, ship));
  const finishing = 'ship' in order ? squad.filter((ship) => isFinishingRun(view, ship)) : [];
  return (
    (leaving.length > 0 ? ` ${will(squad, leaving)} have to leave the trench.` : '') +
    (finishing.length > 0 ? ` ${will(squad, finishing)} try for the port first.` : '')
  );
}

/** `view` holds the order too. One that `isLate` came after the squad had set its dials. */
export function answerTo(view: View, squad: Ship[], order: WingOrder | null, isLate: boolean): string {
  if (!order) return `${will(squad)} ${asWeSeeFit(squad)}, and keep out of your way.`;
  const plan =
    'ship' in order
      ? toFollow(view, squad, order)
      : order.type === 'trench'
        ? toRun(view, squad)
        : `${will(squad)} keep away from the enemy, and fire only at what comes in range.`;
  return `${isLate ? 'Dials are set for this round. From the next: ' : ''}${plan}${fromTheTrench(view, squad, order)}`;
}

/** For an order whose ship has gone. */
export const lapseOf = (squad: Ship[], { name, area }: Ship): string =>
  `${name} ${area === 'escaped' ? 'has got away' : 'was destroyed'}. ${will(squad)} ${asWeSeeFit(squad)} now.`;
