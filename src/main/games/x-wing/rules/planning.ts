import { boundedMemory } from '@engine/memory';
import type { Deferred } from '@engine/prompt';
import { Refusal, parseOrRefuse } from '@engine/refusal';
import type { Seat } from '@shared/play';
import { COMMIT, SET_DIALS } from '@shared/x-wing/decision';
import type { Dial, Ship, ShipId, Table } from '@shared/x-wing/table';
import { z } from 'zod';
import { choosesDial, dialEntries, forcedDial } from './dials';
import type { Frame, FrameOf } from './frames';
import type { DialEntry } from './hooks';
import { endLoansOfShips, handOver } from './lending';
import { dialLabel, maneuverLabel } from './maneuvers';
import { offerUnless, type Entry, type Prompt, type Section } from './prompt';
import { announce, interrupt, type Play } from './state';

const KEEP_PLANNING: Frame = { type: 'plan' };
const dialsSchema = z.compile(z.strictObject({ dials: z.record(z.string(), z.string().nullable()) }));

const shipsToPlan = (table: Table, seat: Seat) =>
  table.ships.filter((ship) => ship.seat === seat.id && choosesDial(table, ship));

export function beginPlanning(play: Play): void {
  const { table } = play;
  endLoansOfShips(play);
  for (const ship of table.ships) {
    const dial = forcedDial(table, ship);
    if (dial) play.secrets.dials[ship.id] = dial;
  }
  play.committed = table.seats.filter((seat) => shipsToPlan(table, seat).length === 0).map((seat) => seat.id);
  interrupt(play, KEEP_PLANNING);
}

/** A ship's dial is taken back by giving it null. */
function readDials(table: Table, ships: Ship[], payload: unknown): Record<ShipId, Dial | null> {
  const asked = Object.entries(parseOrRefuse(dialsSchema, payload, 'That set of dials', 'XW-5').dials);
  if (asked.length === 0) throw new Refusal({ reason: 'Name at least one ship and its dial.', rule: 'XW-5' });
  return Object.fromEntries(
    asked.map(([id, dial]) => {
      const ship = ships.find((candidate) => candidate.id === id);
      if (!ship) throw new Refusal({ reason: `This squad sets no dial for "${id}" this round.`, rule: 'XW-5' });
      if (dial === null) return [id, null];
      const entry = dialEntries(table, ship).find((candidate) => candidate.dial === dial);
      if (!entry) throw new Refusal({ reason: `"${dial}" is not on ${ship.name}'s dial.`, rule: 'XW-5' });
      if (entry.barred) throw new Refusal({ ...entry.barred, reason: `${ship.name}: ${entry.barred.reason}` });
      return [id, entry.dial];
    }),
  );
}

function dialOption(ship: ShipId, { dial, maneuver, difficulty: detail, barred }: DialEntry): Entry {
  const label = maneuver ? maneuverLabel(maneuver) : dialLabel(dial);
  const option = { id: `${ship}:${dial}`, verb: 'dial', label, detail, ship, dial };
  return offerUnless(barred, option, [{ type: 'setDials', dials: { [ship]: dial } }, KEEP_PLANNING]);
}

/** Every seat's dial is listed again after each choice, and is nearly always as it last was for that ship. */
const lastListed = boundedMemory<{ entries: DialEntry[]; section: Section }>(500);

const isSameEntry = (one: DialEntry, other: DialEntry | undefined) =>
  one.dial === other?.dial && one.difficulty === other.difficulty && one.barred?.reason === other.barred?.reason;

function dialSection(table: Table, ship: Ship): Section {
  const entries = dialEntries(table, ship);
  const last = lastListed(ship.id, () => ({ entries: [], section: { entries: [] } }));
  if (entries.length !== last.entries.length || !entries.every((entry, at) => isSameEntry(entry, last.entries[at]))) {
    const { id } = ship;
    last.entries = entries;
    last.section = { verbs: ['dial'], entries: () => entries.map((entry) => dialOption(id, entry)) };
  }
  return last.section;
}

/** The listed options go through the ships in turn and then commit, so that they alone always move the game on. */
function seatPrompt(play: Play, seat: Seat): Prompt {
  const committing = (committed: boolean): Frame[] => [
    { type: 'setCommitted', seat: seat.id, committed },
    KEEP_PLANNING,
  ];
  if (play.committed.includes(seat.id)) {
    const reopen = { id: 'reopen', verb: 'reopen', label: 'Change the dials', effects: committing(false) };
    const prompt = 'Waiting for the other dials';
    return { seat: seat.id, kind: 'plan', rule: 'XW-5', secret: true, optional: true, prompt, entries: [reopen] };
  }

  const ships = shipsToPlan(play.table, seat);
  const next = ships.find((ship) => !play.secrets.dials[ship.id]);
  const commit = { id: COMMIT, verb: COMMIT, label: 'Commit the dials' };
  const entries: Entry[] = [
    offerUnless(next ? { reason: `${next.name} has no dial yet.`, rule: 'XW-5' } : null, commit, committing(true)),
    {
      id: SET_DIALS,
      verb: SET_DIALS,
      label: 'Set or change any dials',
      read: (payload) => [{ type: 'setDials', dials: readDials(play.table, ships, payload) }, KEEP_PLANNING],
    },
  ];
  return {
    seat: seat.id,
    kind: 'plan',
    rule: 'XW-5',
    secret: true,
    prompt: next ? `Set a dial for ${next.name}` : 'Every dial is set',
    ship: next?.id,
    entries: [],
    sections: next ? [dialSection(play.table, next), { entries }] : [{ entries }],
  };
}

/** XW-5: every seat plans at once, and may change its mind until every seat has committed. */
export function planningPrompts(play: Play): Deferred<Prompt>[] {
  const { seats, ships } = play.table;
  if (seats.every((seat) => play.committed.includes(seat.id))) return [];
  return seats
    .filter((seat) => ships.some((ship) => ship.seat === seat.id && choosesDial(play.table, ship)))
    .map((seat) => ({ seat: seat.id, optional: play.committed.includes(seat.id), ask: () => seatPrompt(play, seat) }));
}

export function setDials(play: Play, { dials }: FrameOf<'setDials'>): void {
  for (const [id, dial] of Object.entries(dials)) {
    if (dial) play.secrets.dials[id] = dial;
    else Reflect.deleteProperty(play.secrets.dials, id);
  }
}

export function setCommitted(play: Play, { seat, committed }: FrameOf<'setCommitted'>): void {
  play.committed = committed ? [...play.committed, seat] : play.committed.filter((id) => id !== seat);
  announce(play, { type: committed ? 'dialsCommitted' : 'dialsReopened', seat, rule: committed ? 'XW-5' : 'RU-42' });
}

/** A ship that changes hands during Planning keeps any dial that it has, and its new seat has the last word on it. */
export function changeHands(play: Play, frame: FrameOf<'handOver'>): void {
  handOver(play, frame);
  if (!play.stack.some(({ type }) => type === 'plan')) return;
  const { table } = play;
  const hasNewDial = table.ships.some((ship) => frame.ships.includes(ship.id) && choosesDial(table, ship));
  const isDone = (seat: Seat) =>
    shipsToPlan(table, seat).length === 0 ||
    (play.committed.includes(seat.id) && !(hasNewDial && seat.id === frame.seat));
  play.committed = table.seats.filter(isDone).map(({ id }) => id);
}
