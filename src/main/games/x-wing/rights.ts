// What the people at the table can do outside any decision: concede, and lend each other ships.
import type { TableRights } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { SIDES, otherSide, sideName, type SeatId, type Side } from '@shared/play';
import type { Intervention } from '@shared/story';
import { isTurret, type Ship, type ShipId, type SquadSeat, type Table } from '@shared/x-wing/table';
import type { Frame } from './rules/frames';
import { isIdle, shipsOnOffer } from './rules/lending';
import type { Play, Types } from './rules/state';
import { chassisOf } from './rules/stats';
import { intervene } from './stepping';

/** `stale` are the seats whose open decisions it changes. */
type Right = Intervention & { effect: Frame; stale: SeatId[] };

const seatsOf = ({ seats }: Table, side?: Side) =>
  seats.flatMap((seat) => (side === undefined || seat.side === side ? seat.id : []));
const labelOf = ({ seats }: Table, seat: SeatId) => seats.find(({ id }) => id === seat)?.label ?? seat;

const concession = (table: Table, side: Side): Right => ({
  id: `concede:${side}`,
  label: `Concede for the ${sideName(side, table.seats)}`,
  detail: `The game ends now, and the ${sideName(otherSide(side), table.seats)} win.`,
  seats: seatsOf(table, side),
  effect: { type: 'concede', side },
  stale: seatsOf(table),
});

/** The turrets change hands together. */
interface Lot {
  id: string;
  name: string;
  lead: Ship;
  ships: ShipId[];
}

const lotOf = (ship: Ship): Lot => ({ id: ship.id, name: ship.name, lead: ship, ships: [ship.id] });

const turretLots = ({ turrets }: Table): Lot[] =>
  turrets
    .slice(0, 1)
    .map((lead) => ({ id: 'turret-crews', name: 'the turrets', lead, ships: turrets.map(({ id }) => id) }));

function offersTo(table: Table, seat: SquadSeat): Right[] {
  if (!isIdle(table, seat)) return [];
  const turrets = turretLots(table).filter(({ lead }) => lead.side === seat.side && lead.lentBy === undefined);
  return [...shipsOnOffer(table, seat).map(lotOf), ...turrets].map(({ id, name, lead, ships }) => ({
    id: `borrow:${seat.id}:${id}`,
    label: `${isTurret(lead) ? 'Aim' : 'Fly'} ${name}`,
    detail: isTurret(lead) ? 'You pick every target.' : `${chassisOf(lead).name}, from ${labelOf(table, lead.seat)}.`,
    seats: [seat.id],
    handover: 'offer',
    effect: { type: 'handOver', ships, seat: seat.id, isLoan: true },
    stale: [seat.id, lead.seat],
  }));
}

const returns = (table: Table): Right[] =>
  [...table.ships.map(lotOf), ...turretLots(table)].flatMap(({ id, name, lead: { seat, lentBy }, ships }): Right[] =>
    lentBy === undefined
      ? []
      : [
          {
            id: `return:${id}`,
            label: `Return ${name}`,
            detail:
              seat === lentBy
                ? 'They pick their own targets again.'
                : `From ${labelOf(table, seat)} to ${labelOf(table, lentBy)}.`,
            seats: [...new Set([seat, lentBy])],
            isAnyonesRight: true,
            handover: 'return',
            effect: { type: 'handOver', ships, seat: lentBy, isLoan: false },
            stale: [seat, lentBy],
          },
        ],
  );

const rightsIn = ({ table, result }: Play): Right[] =>
  result
    ? []
    : [
        ...SIDES.map((side) => concession(table, side)),
        ...table.seats.flatMap((seat) => offersTo(table, seat)),
        ...returns(table),
      ];

export const rights: Omit<TableRights<Types>, 'rematch'> = {
  list: ({ context }) => rightsIn(context).map(({ effect: _effect, stale: _stale, ...intervention }) => intervention),

  apply(state, id) {
    const right = rightsIn(state.context).find((listed) => listed.id === id);
    if (!right) throw new Refusal({ reason: `"${id}" cannot be done now.`, rule: 'RU-51' });
    return intervene(state, right.stale, right.effect);
  },
};
