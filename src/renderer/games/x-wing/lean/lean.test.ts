import { LEVELS, SIDES, otherSide } from '@shared/play';
import { QUICK_SEATS, defaultSetup } from '@shared/x-wing/setup';
import { expect, it } from 'vitest';
import { leanOf, playersOf, type Players } from './lean';
import { BY_LEVEL, BY_SIZE } from './measured';

type Player = Players['rebels'][number];
const SIZES = [2, 3, 4] as const;
const ACES: Players = { rebels: ['ace'], imperials: ['ace'] };
const between = (seats: number, rebel: Player, imperial: Player) =>
  leanOf(defaultSetup(seats, seats), { rebels: [rebel], imperials: [imperial] });
const rounded = (share: number) => 5 * Math.round(share / 5);

it.each(SIZES)('gives the measured figures between equals at %i seats a side', (seats) => {
  expect(between(seats, 'ace', 'ace').share).toBe(rounded(BY_SIZE[seats].ace));
  expect(between(seats, 'cadet', 'cadet').share).toBe(rounded(BY_SIZE[seats].cadet));
});

it.each(SIZES)('never makes a stronger level worse for its side, at %i seats', (seats) => {
  const ascending = (shares: number[]) => expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  for (const other of LEVELS) {
    ascending(LEVELS.map((level) => between(seats, level, other).share!));
    ascending(LEVELS.map((level) => -between(seats, other, level).share!));
  }
});

it.each(SIDES)('calls the quick game even for a new player of the %s', (side) => {
  const players = { [side]: ['person'], [otherSide(side)]: ['cadet'] } as Players;
  expect(leanOf(defaultSetup(QUICK_SEATS, QUICK_SEATS), players).headline).toBe('An even table');
});

it('speaks to people from their own side, and takes them as equals when they face each other', () => {
  expect(between(3, 'veteran', 'person').detail).toContain(
    `about ${100 - rounded(BY_LEVEL.veteran.cadet)}% of games as the Imperials`,
  );
  expect(between(3, 'person', 'person').share).toBe(between(3, 'ace', 'ace').share);
  expect(between(3, 'random', 'person').headline).toBe('Leans heavily to the Imperials');
});

it('puts a side of mixed levels between them', () => {
  const { share } = leanOf(defaultSetup(), { rebels: ['cadet'], imperials: ['cadet', 'ace'] });
  expect(share).toBeGreaterThan(between(3, 'cadet', 'ace').share!);
  expect(share).toBeLessThan(between(3, 'cadet', 'cadet').share!);
});

it.each([
  [defaultSetup(4, 2), [], 'to the Rebels by their extra seats'],
  [defaultSetup(2, 3), ['rebels'], 'to the Rebels by a house rule, and to the Imperials by their extra seat'],
  [{ rebels: ['luke', 'han'], imperialSeats: 2 }, [], 'to the Imperials by the choice of squads'],
  [
    { rebels: ['luke', 'wedge', 'garven'], imperialSeats: 3 },
    ['rebels', 'rebels'],
    'to the Rebels by the choice of squads and house rules',
  ],
])('says in words what shifts %j with %j', (sides, ruleHelps, words) => {
  expect(leanOf(sides, ACES, ruleHelps).headline.split(', then shifted ')[1]).toBe(words);
});

it("counts a guest's seat as a person's", () => {
  expect(playersOf(defaultSetup(2, 2), () => ({ type: 'computer', level: 'ace' }), ['vader'])).toEqual({
    rebels: ['ace', 'ace'],
    imperials: ['ace', 'person'],
  });
});
