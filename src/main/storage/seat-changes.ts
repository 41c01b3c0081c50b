// Decides when seats may change hands. Once a round's dials are being set, everyone keeps to their side until the next.
import { SIDES, isSameName, peopleOn, withoutOrders, type Holder, type Holders } from '@shared/play';
import { listed } from '@shared/words';
import type { Branch } from './branch';
import type { NewNote, Note } from './notes';

type Bound = NonNullable<Note['bound']>;

/** Whether each side's secrets must be kept from the other's players. */
export const guardsSecrets = ({ origin, isFriendly }: Branch): boolean => origin.game.hasSideSecrets && !isFriendly;

/** Orders stay with a seat for as long as a person holds it. */
function keepingOrders(before: Holders, after: Holders): Holders {
  return Object.fromEntries(
    Object.entries(withoutOrders(after)).map(([seat, holder]) => {
      const was = before[seat];
      const orders = was?.type === 'person' && was.orders;
      return [seat, orders && holder.type === 'person' ? { ...holder, orders } : holder];
    }),
  );
}

const nameOf = (holder: Holder | undefined) =>
  holder?.type === 'person' ? holder.name : `the computer (${holder?.level})`;

/** Empty if no seat changes hands. */
function changesInWords({ seats, holders }: Branch, wanted: Holders): string {
  const changes = seats.flatMap(({ id, label }) => {
    const [from, to] = [nameOf(holders[id]), nameOf(wanted[id])];
    return from === to ? [] : `${label} from ${from} to ${to}`;
  });
  return changes.join('; ');
}

const peopleIn = ({ seats }: Branch, holders: Holders): Bound =>
  SIDES.flatMap((side) => peopleOn(side, seats, holders).map((name) => ({ name, side })));

const roundOf = ({ steps, head }: Branch) => steps.info(head).round;

/** It looks back from the tip, since a dial that was set and undone has been seen too. */
export function hasPlanningBegun(branch: Branch): boolean {
  const round = roundOf(branch);
  let step = branch.steps.info(branch.tip);
  while (step.round >= round && !step.isSecret && step.parent !== null) step = branch.steps.info(step.parent);
  return step.round >= round && step.isSecret;
}

/** Who must keep to which side, having held a seat before a change in this round. They may still be at the screen. */
export const boundIn = (branch: Branch, round: number): Bound =>
  guardsSecrets(branch) ? branch.notes.all().flatMap((note) => (note.round === round && note.bound) || []) : [];

/** The holders from now on, and what the log is to say. */
export function seatChange(branch: Branch, wanted: Holders): { holders: Holders; note: NewNote | null } {
  const round = roundOf(branch);
  const changes = changesInWords(branch, wanted);
  const seated = guardsSecrets(branch) && hasPlanningBegun(branch) ? peopleIn(branch, branch.holders) : [];
  const earlier = boundIn(branch, round);
  const crossing = peopleIn(branch, wanted).filter(({ name, side }) =>
    [...seated, ...earlier].some((bound) => bound.side !== side && isSameName(bound.name, name)),
  );
  if (crossing.length > 0) {
    const why = `${listed(crossing.map(({ name }) => name))} cannot change sides once a round's dials are being set.`;
    const text = `${why} When round ${round + 1} begins, these seats pass: ${changes}.`;
    return { holders: branch.holders, note: { kind: 'promised', text, holders: withoutOrders(wanted) } };
  }
  const holders = keepingOrders(branch.holders, wanted);
  if (!changes && !promisedSeats(branch)) return { holders, note: null };
  const text = changes ? `Seats passed: ${changes}.` : 'The seats stay as they are.';
  return { holders, note: { kind: 'seats', text, bound: seated } };
}

/** The change that is waiting for the present round to end, unless a later one has taken its place. */
export function promisedSeats(branch: Branch): { holders: Holders; note: NewNote } | null {
  const last = branch.notes.all().findLast(({ kind }) => kind === 'seats' || kind === 'promised');
  if (!last?.holders || last.round !== roundOf(branch)) return null;
  const text = `Seats passed: ${changesInWords(branch, last.holders)}.`;
  return { holders: keepingOrders(branch.holders, last.holders), note: { kind: 'seats', text } };
}
