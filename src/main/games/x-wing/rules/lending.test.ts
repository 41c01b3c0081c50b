import { botChoice } from '@engine/bot-seats';
import { pickOne, seededChance } from '@engine/chance';
import { Match } from '@engine/match';
import { asStored, faultsIn } from '@engine/testing/formats';
import { expect, it } from 'vitest';
import { trenchRun as game } from '..';
import { scenario } from '../testing/scenario';
import { X_WING } from '../testing/shorthand';

const start = (seed = 1, settings = {}) => new Match({ game, setup: game.defaultSetup(6, settings), seed });
const playUntil = (match: Match, isThere: () => boolean) => {
  while (!isThere()) match.choose(botChoice(match, match.waiting[0], 'cadet'));
  return match;
};
const viewOf = (match: Match) => match.viewFor(null);
const inPlanning = (match: Match, round: number) =>
  playUntil(match, () => viewOf(match).round === round && viewOf(match).phase === 'planning');
const handovers = (match: Match) => game.rights.list(match.position.state).filter(({ handover }) => handover);
const idsFor = (match: Match, seat: string) =>
  handovers(match).flatMap(({ id, seats }) => (seats.includes(seat) ? id : []));
const shipIn = (match: Match, id: string) => viewOf(match).ships.find((ship) => ship.id === id);

it('RU-58: offers only to seats that are not yet in the fight, and the turrets only to their own side', () => {
  const match = inPlanning(start(), 1);
  expect(new Set(handovers(match).flatMap(({ seats }) => seats))).toEqual(new Set(['han', 'tie2', 'vader']));
  expect(idsFor(match, 'han')).toHaveLength(8);
  expect(idsFor(match, 'vader')).toHaveLength(6);
  expect(idsFor(match, 'vader').at(-1)).toBe('borrow:vader:turret-crews');
});

it('RU-58: the borrower plans the ship, even after its owner has committed, and no other seat is disturbed', () => {
  const match = inPlanning(start(), 1);
  playUntil(match, () => viewOf(match).committed.includes('luke'));
  const [dial, wedges] = [match.viewFor('luke').dials['red-2'], match.waiting.find(({ seat }) => seat === 'wedge')];
  const { events } = match.intervene('han', 'borrow:han:red-2');
  expect(events.map(({ text }) => text)).toEqual(["Han's Falcon took over Red 2."]);
  expect(match.waiting.map(({ seat }) => seat)).toEqual(['wedge', 'han', 'tie1']);
  expect(match.waiting[0].id).toBe(wedges.id);
  expect(match.viewFor('han').dials['red-2']).toBe(dial);
  match.intervene('luke', 'return:red-2');
  expect(match.waiting.map(({ seat }) => seat)).toEqual(['luke', 'wedge', 'tie1']);
});

it('RU-58: never leaves a teammate with fewer ships than the borrower', () => {
  const match = inPlanning(start(), 1);
  for (const id of ['red-2', 'red-3']) match.intervene('han', `borrow:han:${id}`);
  expect(idsFor(match, 'han')).not.toContain('borrow:han:luke');
  expect(idsFor(match, 'han')).toContain('borrow:han:wedge');
});

it("RU-58: everything goes back when the borrower's own squad arrives", () => {
  const match = inPlanning(start(), 1);
  match.intervene('tie2', 'borrow:tie2:academy-10');
  match.intervene('tie2', 'borrow:tie2:turret-crews');
  inPlanning(match, 2);
  const { ships, turrets } = viewOf(match);
  expect([...ships, ...turrets].filter((ship) => 'lentBy' in ship)).toEqual([]);
  expect([shipIn(match, 'academy-10').seat, turrets[0].seat]).toEqual(['tie1', 'tie1']);
});

it('RU-58: borrowed turrets are aimed by their borrower, and not by routine', () => {
  const match = inPlanning(start(), 1);
  match.intervene('vader', 'borrow:vader:turret-crews');
  playUntil(match, () => match.waiting[0].kind === 'attack' && match.waiting[0].ship.includes('turret'));
  expect(match.waiting[0]).toMatchObject({ seat: 'vader', routine: undefined });
  expect(match.waiting[0].options.map(({ id }) => id)).toContain(botChoice(match, match.waiting[0], 'ace').option);
});

it('RU-58: a seat that has lost its ships may aim its own turrets, and leave off', () => {
  const table = scenario({ turrets: true })
    .add('x', X_WING, { at: [100, 100, 0] })
    .begin('planning');
  const { state } = game.rights.apply(table.state, 'borrow:tie1:turret-crews');
  expect(game.rights.list(state).at(-1)).toMatchObject({
    id: 'return:turret-crews',
    seats: ['tie1'],
    detail: 'They pick their own targets again.',
  });
});

it.each([1, 2, 3, 4])('a game with loans made and ended at random plays to its end: seed %i', (seed) => {
  const match = start(seed, { tiesReturn: seed % 2 === 0 });
  const chance = seededChance(seed);
  let loans = 0;
  while (!match.result) {
    const open = handovers(match);
    if (open.length > 0 && pickOne(chance, [true, false, false, false, false, false])) {
      const { id, seats } = pickOne(chance, open);
      const { state, events } = match.intervene(seats[0], id);
      if (loans++ < 5)
        expect([...faultsIn(game.formats.state, [asStored(state)]), ...faultsIn(game.formats.event, events)]).toEqual(
          [],
        );
    } else match.choose(botChoice(match, match.waiting[0], 'random'));
    expect(game.violations(match.position.state)).toEqual([]);
  }
  expect(loans).toBeGreaterThan(5);
  expect(viewOf(match).ships.filter(({ area, lentBy }) => area === 'destroyed' && lentBy)).toEqual([]);
});
