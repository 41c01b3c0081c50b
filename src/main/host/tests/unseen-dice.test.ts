import { botChance, botChoice } from '@engine/bot-seats';
import { isKeyed, randomBelow } from '@engine/chance';
import { Match } from '@engine/match';
import { describe, expect, it, onTestFinished } from 'vitest';
import { gameById } from '../../games/registry';
import { Desk, gameRequest } from '../../transport/testing/desk';
import { unseenOrigin } from '../origins';

const keyed = () => ({ generator: [1, 2, 3, 4, 5, 6, 7, -8], script: null });

it("draws from ChaCha20's stream, and takes the next key from it too", () => {
  // The first test vector of RFC 8439.
  const chance = { generator: Array(8).fill(0), script: null };
  const stream = Buffer.from('76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7da41597c', 'hex');
  const [word, ...next] = Array.from({ length: 9 }, (_word, place) => stream.readInt32LE(4 * place));
  expect(randomBelow(chance, 2 ** 32)).toBe(word + 2 ** 31);
  expect(chance.generator).toEqual(next);
});

it('rolls each face about as often', () => {
  const [chance, faces] = [keyed(), Array(6).fill(0)];
  for (let roll = 0; roll < 6000; roll++) faces[randomBelow(chance, 6)]++;
  // Four standard deviations.
  for (const count of faces) expect(Math.abs(count - 1000)).toBeLessThan(116);
});

describe.each(['trench-run', 'battle-monopoly'])('%s', (id) => {
  const game = gameById(id);
  const setup = game.defaultSetup();

  it('owes nothing hidden to its seed', () => {
    const [one, other] = [1, 2].map(() => new Match({ ...unseenOrigin(game, setup), seed: 7 }));
    expect(one.viewFor(null)).toEqual(other.viewFor(null));
    const { chance, ...decks } = one.position.state.context.secrets;
    expect(other.position.state.context.secrets).not.toMatchObject(decks);
    expect(other.position.state.context.secrets.chance).not.toEqual(chance);
    expect(botChance(one)).not.toEqual(botChance(other));
  });

  it('plays on from a stored state just as it would have', () => {
    const origin = { game, setup, seed: 7, chance: keyed() };
    const match = new Match(origin);
    for (let step = 0; step < 120; step++) {
      const stored = JSON.parse(JSON.stringify(match.position));
      const twin = new Match({ game, setup, seed: 7 }, { ...stored, state: game.formats.state.parse(stored.state) });
      for (const each of [match, twin]) each.choose(botChoice(each, each.waiting[0], 'random'));
      expect(twin.position.events).toEqual(match.position.events);
    }
    expect(game.hidden.chanceIn(match.position.state)).not.toEqual(origin.chance);
  });
});

it('keys a game that is started in the app, unless a seed was typed', async () => {
  const desk = new Desk();
  const { seed, ...request } = gameRequest('Ada', 'Bo');
  const isNewGameKeyed = async (params) => {
    await desk.request('newGame', params);
    const { game, position } = desk.host.table.session;
    return isKeyed(game.hidden.chanceIn(position.state));
  };
  expect([await isNewGameKeyed(request), await isNewGameKeyed({ ...request, seed })]).toEqual([true, false]);
});

it('gives a seeded game new dice when guests are invited to it, and leaves the table as it was', async () => {
  const desk = new Desk();
  const before = await desk.start('Ada', 'Bo');
  onTestFinished(() => desk.request('stopHosting', {}));
  const after = await desk.show('invite', {});
  expect([after.view, after.decisions]).toEqual([before.view, before.decisions]);
  expect(after.events).toMatchObject([{ text: expect.stringContaining('new dice') }]);
  expect(isKeyed(desk.saved.position.state.context.secrets.chance)).toBe(true);
  await desk.request('stopHosting', {});
  expect((await desk.show('invite', {})).step).toBe(after.step);
});
