import fs from 'node:fs';
import { choiceFor } from '@engine/bot-seats';
import { Match } from '@engine/match';
import { sum } from '@engine/statistics';
import type { Review } from '@shared/review';
import { describe, expect, it } from 'vitest';
import type { Branch } from '../storage/branch';
import { openStore, tempFile } from '../storage/testing/files';
import { FIXTURES, copyFixture } from '../storage/testing/fixtures';
import { SavedGames } from '../storage/saved-games';
import { finishedGame, giveUp, reviewNow } from './testing/games';

function expectSound({ contenders, chances, turningPoints }: Review, branch: Branch): void {
  const { game } = branch.origin;
  const path = branch.path();
  const result = game.result(branch.stateAt(branch.head))!;
  const [first, last] = [chances[0]!, chances.at(-1)!];
  expect([first.step, last.step]).toEqual([0, path.length - 1]);
  expect(last.rebels).toBe({ rebels: 1, imperials: 0, draw: 0.5 }[result.winner]);
  expect(chances.filter(({ step }, place) => step <= (chances[place - 1]?.step ?? -1))).toEqual([]);
  expect(chances.filter(({ step, round }) => round !== path[step]!.round)).toEqual([]);
  expect(chances.flatMap((point) => [point.rebels, ...point.chances]).filter((p) => !(p >= 0 && p <= 1))).toEqual([]);
  contenders.forEach(({ seats, luck, choices }, line) => {
    expect(last.chances[line]! > 0).toBe(result.winner === 'draw' || result.seats.includes(seats[0]!));
    expect(first.chances[line]! + luck + choices).toBeCloseTo(last.chances[line]!, 3);
    expect(sum(chances.map((point) => point.luck[line]!))).toBeCloseTo(luck, 3);
  });
  for (const { step, seat, chosen, better, text } of turningPoints) {
    expect(text).toContain(chosen.label);
    expect(text).toContain(better?.label ?? 'No clearly better move was found.');
    for (const { option, payload } of better ? [chosen, better] : [chosen]) {
      const match = new Match(branch.origin, branch.steps.load(path[step]!.id).position);
      const decision = match.waiting.find((open) => open.seat === seat)!;
      expect(() => match.choose(choiceFor(decision, { option, payload }))).not.toThrow();
    }
  }
}

describe.each(['dogfight', 'battle-monopoly'])('a %s', (id) => {
  it('has a graph that ends at the result, and three different moves that can be made again, alike each time', () => {
    const saved = finishedGame(id);
    const review = reviewNow(saved);
    expectSound(review, saved);
    expect(new Set(review.turningPoints.map(({ step }) => step)).size).toBe(3);
    expect(review.contenders.some(({ luck }) => luck !== 0)).toBe(true);
    expect(reviewNow(saved)).toEqual(review);
  });

  it('is reviewed on the line that was kept, after a branch, an undo and a concession', () => {
    const store = SavedGames.inMemory();
    const saved = finishedGame(id, { store });
    const branch = store.branchOff(saved, saved.path()[8]!.id, 'Again');
    const start = branch.head;
    expect(() => reviewNow(branch)).toThrow('only once it is over');
    branch.match.choose(choiceFor(branch.match.waiting[0]!, { option: branch.match.waiting[0]!.options[0]!.id }));
    branch.moveTo(start);
    giveUp(branch.match);
    expectSound(reviewNow(branch), branch);
  });
});

it('gives a person one debrief for each player that they are, before the computer’s', () => {
  const { debriefs } = reviewNow(finishedGame('battle-monopoly'), { studies: 0 });
  expect(debriefs.map(({ name, isPerson }) => [name, isPerson])).toEqual([
    ['Ann (Luke Skywalker)', true],
    ['Ann (Han Solo)', true],
    ['Darth Vader', false],
  ]);
});

// The later files hold the same kinds of game, in states that need less lifting.
it.each(fs.readdirSync(FIXTURES).filter((name) => /schema-1|state-2/.test(name)))('reviews the games of %s', (name) => {
  const file = tempFile();
  copyFixture(name, file);
  const store = openStore(file);
  for (const id of name.startsWith('schema') ? [1, 2] : [5]) {
    const saved = store.open(id);
    giveUp(saved.match);
    const review = reviewNow(saved, { studies: 0 });
    expectSound(review, saved);
    expect(review.turningPoints).toHaveLength(3);
  }
});
