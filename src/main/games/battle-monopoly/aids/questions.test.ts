import { choiceFor } from '@engine/bot-seats';
import { seededChance } from '@engine/chance';
import { Refusal } from '@engine/refusal';
import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '..';
import { exchange, lastExchange, onEndor, onHoth, readyToAttack } from '../testing/battles';
import { deal } from '../testing/dealings';
import { anyProposal, choicesOf, newGame, stateOf, warlike } from '../testing/drivers';
import { fleet, scenario } from '../testing/scenario';

/** An exchange's side, as it stood before the dice. */
const asMuster = ({ player, areMercs, before, roll: { dice, parts } }) => ({
  player,
  areMercs,
  force: before,
  dice,
  parts,
});

describe('the question about a trade', () => {
  it('tells both parties what it then does', () => {
    const game = scenario({
      luke: { owns: { 1: {}, 37: {}, 39: { bills: [{ bill: 1, amount: 50 }] } } },
      vader: { owns: { 3: { isMortgaged: true }, 5: {} } },
    });
    const proposal = deal('vader', { cash: 100, properties: [39] }, { properties: [3, 5] });
    const answer = game.ask({ type: 'trade', proposal });
    expect(answer).toEqual({
      problem: null,
      gains: [expect.objectContaining({ player: 'luke' }), expect.objectContaining({ player: 'vader' })],
      consequences: [
        'Luke completes Dagobah.',
        'Luke breaks up Coruscant.',
        'Luke pays $3 in mortgage interest and is left with $1,397.',
        'Imperial Palace comes with an unpaid bill.',
        'Vader is left with $1,600.',
      ],
    });
    expect(game.choose('propose-trade', proposal).ask({ type: 'trade' })).toEqual(answer);
    game.choose('accept');
    expect([game.cash('luke'), game.cash('vader')]).toEqual([1397, 1600]);
  });

  it('finds a problem once the proposals of the turn are used up', () => {
    const game = scenario({ luke: { owns: [1] }, vader: { owns: [3] } });
    for (let cash = 1; cash <= 6; cash++)
      game.choose('propose-trade', deal('vader', { cash }, { properties: [3] })).choose('decline');
    const proposal = deal('vader', { cash: 500 }, { properties: [3] });
    expect(game.ask({ type: 'trade', proposal }).problem).toEqual({
      reason: game.reason('propose-trade'),
      rule: 'BR-89',
    });
  });

  it('finds a problem with just those proposals that are then refused, at any point of a game', () => {
    const verdicts = new Set();
    for (const seed of [1, 2, 3]) {
      const [match, chance] = [newGame(seed, 'built up', 4), seededChance(seed)];
      for (const { before, decision } of choicesOf(match, warlike)) {
        const proposal = anyProposal(before.context.table, decision.seat, chance);
        const { problem } = battleMonopoly.answer(battleMonopoly.view(before, null), [decision], {
          type: 'trade',
          proposal,
        });
        const propose = () =>
          battleMonopoly.choose(before, choiceFor(decision, { option: 'propose-trade', payload: proposal }));
        if (!decision.forms.some(({ id }) => id === 'propose-trade')) expect(problem).not.toBeNull();
        else if (problem)
          expect(propose).toThrow(expect.objectContaining({ message: problem.reason, rule: problem.rule }));
        else propose();
        verdicts.add(problem === null);
      }
    }
    expect(verdicts.size).toBe(2);
  });
});

describe('the question about a draft', () => {
  const proposal = deal('luke', { cash: 1500 }, { properties: [1] });
  const table = () => scenario({ luke: { owns: [1] }, vader: {} });

  it('is answered out of turn as the trade will be on that turn', () => {
    const game = table();
    const early = battleMonopoly.answer(game.view, [], { type: 'draft', from: 'vader', proposal });
    expect(early).toMatchObject({
      problem: null,
      consequences: ['Vader is left with $0.', 'Luke is left with $3,000.'],
    });
    expect(game.pass().ask({ type: 'trade', proposal })).toEqual(early);
  });

  it('follows the table', () => {
    const game = table().edit((play) => (play.table.players[1].cash = 900));
    expect(game.ask({ type: 'draft', from: 'vader', proposal }).problem.reason).toBe('Vader has only $900.');
  });

  it.each([
    ['somebody who is not playing', 'han', proposal, 'Han is not in the game.'],
    ['something that is no trade', 'vader', 7, 'That trade'],
  ])('finds a problem with %s', (_, from, drafted, reason) => {
    expect(table().ask({ type: 'draft', from, proposal: drafted }).problem.reason).toContain(reason);
  });
});

describe('the question about a battle', () => {
  const ready = () =>
    readyToAttack({
      vader: { space: 31, ...onEndor(2, 2, 2) },
      luke: { owns: fleet(LOTS.hoth, [2, 2, 2], { capitals: 1 }) },
    });

  it.each([
    ['decline', [1, 1], (answer) => answer],
    ['support', [1, 1, 1], (answer) => answer.supported],
  ])('gives both sides as they then fight, if the defender answers %s', (option, defenceDice, pick) => {
    const game = ready();
    const preview = pick(game.ask({ type: 'battle', from: 'endor', target: 6 }));
    exchange(game.choose('battle:endor:6'), option, [1], defenceDice);
    expect(preview).toMatchObject({
      attack: asMuster(lastExchange(game).attack),
      defence: asMuster(lastExchange(game).defence),
    });
  });

  it('has no supported case where support cannot be called', () => {
    const game = readyToAttack({ boba: onEndor(2, 2, 2), luke: onHoth(2, 0, 0) });
    expect(game.ask({ type: 'battle', from: 'endor', target: 6 }).supported).toBeNull();
  });

  it('agrees with the next exchange throughout whole games, and so does the aid for a battle under way', () => {
    const checked = new Set();
    for (const seed of [1, 2, 3, 4]) {
      const match = newGame(seed, 'built up', 4);
      for (const { before, decision, choice, events } of choicesOf(match, warlike)) {
        const fought = events.find(({ type }) => type === 'exchanged');
        if (!fought) continue;
        const view = battleMonopoly.view(before, null);
        const answer = battleMonopoly.answer(view, [decision], {
          type: 'battle',
          from: fought.from,
          target: fought.target,
        });
        const sides = { attack: asMuster(fought.attack), defence: asMuster(fought.defence) };
        expect(choice.option === 'support' ? answer.supported : answer).toMatchObject(sides);
        if (['press-on', 'decline'].includes(choice.option)) expect(battleMonopoly.aids(view).battle).toEqual(sides);
        checked.add(choice.option.split(':')[0]);
      }
      expect(battleMonopoly.aids(battleMonopoly.view(stateOf(match), null)).battle).toBeNull();
    }
    expect([...checked].sort()).toEqual(['battle', 'decline', 'press-on', 'redirect', 'support']);
  });

  it.each([
    ['an unowned space', { type: 'battle', from: 'endor', target: 1 }],
    ['his own lot', { type: 'battle', from: 'endor', target: 31 }],
    ['no such space', { type: 'battle', from: 'endor', target: 40 }],
    ['no such region', { type: 'battle', from: 'naboo', target: 6 }],
    ['no such question', { type: 'deck' }],
  ])('is refused for %s', (_, question) => {
    expect(() => ready().ask(question)).toThrow(Refusal);
  });
});

it('the question about cards gives the faces of all four decks, and nothing of their order', () => {
  const game = scenario({ luke: {}, vader: {} });
  const faces = game.ask({ type: 'cards' });
  expect(Object.keys(faces)).toHaveLength(2 * (16 + 45));
  expect(faces['IA-38']).toMatchObject({ title: 'Blaster Pistol', side: 'imperials', kind: 'Item' });
  expect(JSON.stringify(game.stack('IA-38', 'RC-4').ask({ type: 'cards' }))).toBe(JSON.stringify(faces));
});
