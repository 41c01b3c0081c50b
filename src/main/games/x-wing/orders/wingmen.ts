// The orders that people give to the computer's squads on their side.
import type { BotMove, Team, Wingmen } from '@engine/game';
import { Refusal, parseOrRefuse } from '@engine/refusal';
import type { Orders, SeatId } from '@shared/play';
import { SET_DIALS } from '@shared/x-wing/decision';
import type { Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { wingChangeSchema, wingOrderSchema, type WingOrder, type WingmanReport } from '@shared/x-wing/wingman';
import { narrowed } from '../bots/wingman';
import { returnsWhenDestroyed } from '../rules/deployment/replacements';
import { choosesDial } from '../rules/dials';
import { isInPlay, piece } from '../rules/pieces';
import type { Types } from '../rules/state';
import { isDestroyed } from '../rules/stats';
import { answerTo, lapseOf } from './answers';

/**
 * An order is stored as its status, its type and the ship that it names. A `late` one was given after the squad had set
 * its dials. A number is the step at which that ship was lost, which the table no longer shows once it has come back.
 */
interface Held {
  status: 'live' | 'late' | number;
  order: WingOrder;
}

const stored = ({ status, order }: Held) => [String(status), order.type, ...('ship' in order ? [order.ship] : [])];

const isFlying = (ship: Ship) => isInPlay(ship) && !isDestroyed(ship);

const dialled = (view: View, squad: SeatId) =>
  view.ships.filter((ship) => ship.seat === squad && view.dials[ship.id] && choosesDial(view, ship));

/** Its ships that are in the game, or will be. */
const shipsOf = (view: View, squad: SeatId) =>
  view.ships.filter(
    (ship) => ship.seat === squad && (isFlying(ship) || ship.area === 'reserve' || returnsWhenDestroyed(ship, view)),
  );

/** Why an order could never be given here, wherever the ships are. */
function whyNever(view: View, order: WingOrder): string | null {
  if (!('ship' in order)) return order.type === 'trench' && !view.map.trench ? 'This table has no trench.' : null;
  const ship = view.ships.find(({ id }) => id === order.ship);
  if (!ship) return `There is no ship "${order.ship}".`;
  if (order.type === 'cover') return ship.side === view.side ? null : `${ship.name} is an enemy.`;
  return ship.side === view.side ? `${ship.name} is on your side.` : null;
}

function whyNotNow(view: View, squad: SeatId, order: WingOrder): string | null {
  const never = whyNever(view, order);
  if (never || !('ship' in order)) return never;
  const ship = piece(view, order.ship);
  if (!isFlying(ship)) return `${ship.name} is not on the table.`;
  return shipsOf(view, squad).every(({ id }) => id === ship.id) ? `${ship.name} has nobody to fly cover.` : null;
}

/** The squad's order as it stands now. One that makes no sense, as a file from elsewhere may hold, counts as none. */
function heldBy(view: View, { orders, step }: Team, squad: SeatId): Held | null {
  const [was, type, ship] = (Object.hasOwn(orders, squad) && orders[squad]) || [];
  const order = wingOrderSchema.safeParse({ type, ...(ship && { ship }) }).data;
  if (!order || whyNever(view, order)) return null;
  if ('ship' in order && Number(was) <= step) return { order, status: Number(was) };
  if ('ship' in order && !isFlying(piece(view, order.ship))) return { order, status: step };
  return { order, status: was === 'late' && dialled(view, squad).length > 0 ? 'late' : 'live' };
}

const allHeld = (view: View, team: Team) =>
  team.wingmen.flatMap((squad) => {
    const held = heldBy(view, team, squad);
    return held ? [{ squad, ...held }] : [];
  });

const tidy = (view: View, team: Team): Orders =>
  Object.fromEntries(allHeld(view, team).map((held) => [held.squad, stored(held)]));

function amend(view: View, team: Team, change: unknown): Orders | null {
  if (typeof change !== 'object' || !change || !('squad' in change)) return null;
  const { squad, order } = parseOrRefuse(wingChangeSchema, change, 'That order', 'RU-52');
  const reason = team.wingmen.includes(squad)
    ? order && whyNotNow(view, squad, order)
    : `The computer flies no squad "${squad}" on your side.`;
  if (reason) throw new Refusal({ reason, rule: 'RU-52' });
  const { [squad]: _old, ...others } = tidy(view, team);
  const status = dialled(view, squad).length > 0 ? 'late' : 'live';
  return order ? { ...others, [squad]: stored({ status, order }) } : others;
}

function brief(view: View, team: Team): View {
  const live = allHeld(view, team).filter(({ status }) => typeof status !== 'number');
  if (team.people.length === 0 && live.length === 0) return view;
  const orders = Object.fromEntries(live.map(({ squad, order }) => [squad, order]));
  return { ...view, wing: { people: team.people, orders } };
}

function recall(view: View, squad: SeatId): BotMove[] {
  const dials = Object.fromEntries(dialled(view, squad).map(({ id }) => [id, null]));
  if (Object.keys(dials).length === 0) return [];
  return [...(view.committed.includes(squad) ? [{ option: 'reopen' }] : []), { option: SET_DIALS, payload: { dials } }];
}

function reportOn(view: View, team: Team, squad: SeatId): WingmanReport {
  const held = heldBy(view, team, squad);
  const named = (type: 'cover' | 'hunt') =>
    view.ships.flatMap(({ id: ship }) => (whyNotNow(view, squad, { type, ship }) ? [] : ship));
  const [ships, order] = [shipsOf(view, squad), held?.order ?? null];
  const lost = typeof held?.status === 'number' && order && 'ship' in order ? piece(view, order.ship) : null;
  return {
    squad,
    order: lost ? null : order,
    hasLapsed: lost !== null,
    answer: lost ? lapseOf(ships, lost) : answerTo(view, ships, order, held?.status === 'late'),
    offered: [...(view.map.trench ? (['trench'] as const) : []), 'cover', 'hunt', 'hold'],
    ships: { cover: named('cover'), hunt: named('hunt') },
  };
}

function report(view: View, team: Team): { wingmen?: WingmanReport[] } {
  const squads = team.wingmen.filter((squad) => shipsOf(view, squad).length > 0);
  const briefed = brief(view, team);
  return squads.length > 0 ? { wingmen: squads.map((squad) => reportOn(briefed, team, squad)) } : {};
}

export const wingmen: Wingmen<Types> = { amend, tidy, brief, narrow: narrowed, recall, report };
