import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { asStored } from '@engine/testing/formats';
import { deepFreeze } from '@engine/testing/playthroughs';
import { overlaps } from '@shared/geometry/square';
import { SIDES, type Choice } from '@shared/play';
import type { XWingEvent } from '@shared/x-wing/events';
import { BASE_SIZE } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import type { Play } from '../rules/state';
import {
  eager,
  firstOption,
  lastOption,
  midGame,
  newGame,
  nextChoice,
  setupFor,
  stateOf,
  turnsOf,
} from '../testing/drivers';
import { scenario } from '../testing/scenario';
import { TIE, X_WING } from '../testing/shorthand';

/** Worked out apart from the game's own `violations`, so that each checks the other. */
function faultsIn({ table, secrets, stack }: Play): string[] {
  const bases = [...table.ships, ...table.turrets].flatMap(({ id, pose, base }) =>
    pose ? [{ id, pose, size: BASE_SIZE[base] }] : [],
  );
  const slots = table.ships.flatMap(({ side, slot }) => (slot ? [`${side} ${slot.zone} ${slot.lane}`] : []));
  const cards = [
    ...SIDES.flatMap((side) => [...secrets.decks[side].draw, ...secrets.decks[side].discards]),
    ...Object.values(secrets.faceDown).flat(),
    ...table.ships.flatMap(({ faceUp }) => faceUp.map(({ card }) => card)),
    ...stack.flatMap((frame) => (frame.type === 'keepCard' ? [frame.card] : [])),
  ].filter((card) => card !== 'blank');
  return [
    ...bases.flatMap((a, index) => bases.slice(0, index).flatMap((b) => (overlaps(a, b) ? `${a.id} on ${b.id}` : []))),
    ...slots.filter((slot, index) => slots.indexOf(slot) !== index),
    ...(cards.length === 66 ? [] : [`${cards.length} damage cards`]),
  ];
}

function checkDecision(match: Match): void {
  const state = stateOf(match);
  const faults = [...faultsIn(state.context), ...trenchRun.violations(state)];
  if (!match.result && match.waiting.length === 0) faults.push('nothing to decide');
  for (const { options, prompt, routine } of match.decisions) {
    const ids = options.map(({ id }) => id);
    if (ids.length === 0 || new Set(ids).size < ids.length) faults.push(`bad options for "${prompt}"`);
    if (routine && !ids.includes(routine.option)) faults.push(`bad routine choice for "${prompt}"`);
  }
  faults.push(
    ...match.position.events.map(({ text }) => text).filter((text) => /undefined|null|NaN| {2}| \./.test(text)),
  );
  expect(faults, `step ${match.position.step}`).toEqual([]);
}

function expectFinished(match: Match): void {
  expect(SIDES).toContain(match.result?.winner);
  expect(trenchRun.round(stateOf(match))).toBeLessThanOrEqual(10);
  expect(match.decisions).toEqual([]);
}

describe('at every decision there is a legal option, no overlap, no shared slot and two whole decks', () => {
  it.each([0, 4, 8])('in uniformly random game %i, which ends by round 10', (seed) => {
    const match = newGame(seed);
    playOut(match, { rebels: 'random', imperials: 'random' }, checkDecision);
    expectFinished(match);
  });

  it('in a game for every number of seats, which between them use all of the trench', () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 9; seed++) {
      const match = newGame(seed);
      for (const { events } of turnsOf(match, eager)) {
        checkDecision(match);
        for (const event of events as XWingEvent[]) {
          seen.add(event.type);
          if (event.type === 'destroyed') seen.add(event.cause);
          if (event.type === 'leftTrench') seen.add(event.ejected ? 'ejected' : 'exited');
          if (event.type === 'attackDeclared') seen.add(event.attack.target);
        }
      }
      expectFinished(match);
    }
    const expected = ['enteredTrench', 'advanced', 'crashed', 'wall', 'ejected', 'exited', 'damage', 'port'];
    expect([...seen]).toEqual(expect.arrayContaining(expected));
  });

  it.each([0, 1, 2])('in crowded game %i, from round 6', (seed) => {
    const match = midGame(seed);
    while (!match.result) {
      match.choose(nextChoice(match, eager));
      checkDecision(match);
    }
    expectFinished(match);
  });
});

describe('the listed options alone finish a game', () => {
  it.each([
    ['first', 1, firstOption],
    ['first', 8, firstOption],
    ['last', 1, lastOption],
    ['last', 8, lastOption],
  ])('always taking the %s, in game %i', (_, seed, driver) => {
    const match = newGame(seed);
    while (!match.result && match.position.step < 5000) match.choose(nextChoice(match, driver));
    expectFinished(match);
  });
});

describe('saving', () => {
  /** JSON drops undefined and the sign of zero, so a state must hold neither. */
  const isPlain = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.values(value).every(isPlain) &&
        (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)
      : value !== undefined && !Object.is(value, -0) && (typeof value !== 'number' || Number.isFinite(value));

  it.each([
    ['a whole game', () => newGame(3)],
    ['a crowded game', () => midGame(5)],
  ])('%s, reloaded from JSON after every choice, stays equal to one that is not', (_, start) => {
    const match = start();
    const origin = { game: trenchRun, setup: setupFor(match.seed), seed: match.seed };
    const reload = (saved: Match) => Object.assign(new Match(origin, asStored(saved.position)), { seats: match.seats });
    let copy = reload(match);
    for (const { choice } of turnsOf(match, eager)) {
      copy.choose(asStored(choice));
      copy = reload(copy);
      expect(isPlain(match.position), `step ${match.position.step}`).toBe(true);
      expect(JSON.stringify([copy.position, copy.decisions])).toBe(JSON.stringify([match.position, match.decisions]));
    }
    expect(copy.position).toStrictEqual(match.position);
  });

  it.each([1, 2])('no rule changes the state that it was given, in crowded game %i', (seed) => {
    const match = midGame(seed);
    while (!match.result) {
      deepFreeze(stateOf(match));
      match.choose(nextChoice(match, eager));
    }
    expectFinished(match);
  });

  it('a seed, a set-up and the choices reproduce a game, and no choice changes an earlier state', () => {
    const [match, replay] = [newGame(0), newGame(0)];
    const choices: Choice[] = [];
    let stored = JSON.stringify(stateOf(match));
    for (const { before, choice } of turnsOf(match, eager, 4)) {
      expect(JSON.stringify(before)).toBe(stored);
      stored = JSON.stringify(stateOf(match));
      choices.push(choice);
    }
    for (const choice of choices) replay.choose(choice);
    expect(replay.position).toStrictEqual(match.position);
  });
});

describe("the game's own invariants notice", () => {
  const broken = (spoil: (play: Play) => unknown) => {
    const { play } = scenario()
      .add('x', X_WING, { at: [100, 100, 0] })
      .add('tie', TIE, { at: '2IM' });
    spoil(play);
    return trenchRun.violations({ version: 1, value: 'planning', context: play }).join(' ');
  };
  const twin = (play: Play, index: number) => play.table.ships.push({ ...play.table.ships[index]!, id: 'twin' });

  it.each([
    ['an overlap', (play: Play) => twin(play, 1), /x overlaps twin/],
    ['a shared slot', (play: Play) => twin(play, 2), /slot holds two/],
    ['a ship off the table', (play: Play) => (play.table.ships[1]!.pose!.x = 10), /off the table/],
    ['a lost card', (play: Play) => play.secrets.decks.rebels.draw.pop(), /lost or doubled/],
    ['a doubled card', (play: Play) => play.secrets.decks.imperials.discards.push('directhit'), /lost or doubled/],
    ['Stay on Target on the surface', (play: Play) => play.table.ships[1]!.tokens.stayOnTarget++, /impossible/],
    ['an eleventh round', (play: Play) => (play.table.round = 11), /round 11/],
  ])('%s', (_, spoil, violation) => {
    expect(broken(spoil)).toMatch(violation);
  });
});
