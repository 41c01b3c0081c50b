import { choiceFor } from '@engine/bot-seats';
import { memoised, remembered } from '@engine/memory';
import { sum } from '@engine/statistics';
import { AT, LOTS } from '@shared/battle-monopoly/board';
import { playerIn } from '@shared/battle-monopoly/table';
import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '..';
import { IN_JAIL, fleet, scenario } from '../testing/scenario';
import { rollsOf } from './totals';

const claimed = (id: string, spec: object, target: number, rivals: object = { stormtrooper: {} }, options = {}) =>
  scenario({ [id]: spec, ...rivals }, { deeds: { [target]: { claim: { binds: [id], isFresh: false } } }, ...options });

/** Plays every roll and every way of moving through the real charts, with decks of cards that move nobody. */
function chanceInEngine(game, target: number): number {
  const id = game.decision.seat;
  const decks = (rebels: string, imperials: string) => ({
    rebels: Array(9).fill(rebels),
    imperials: Array(9).fill(imperials),
  });
  game.edit(({ secrets }) =>
    Object.assign(secrets, { cards: decks('RC-4', 'RC-4'), adventures: decks('RA-41', 'IA-41') }),
  );

  const known = new Map<string, number>();
  function from(state): number {
    const { table } = state.context;
    if (table.deeds[target].owner === id) return 1;
    if (table.turn.player !== id || table.round > game.table.round) return 0;
    const [decision] = battleMonopoly.decisions(state);
    const { space, isBoggedDown } = playerIn(table, id);
    const rolled = table.turn.move?.landing ? [] : table.turn.move?.dice;
    const moment = `${decision.kind} ${decision.options[0].id} ${space} ${isBoggedDown} ${table.turn.doubles} ${table.turn.rollsAgain} ${rolled}`;
    return remembered(known, moment, () => bestAt(state, decision));
  }

  function bestAt(state, decision): number {
    const taking = (option: string, dice: number[] = []) => {
      const { secrets } = state.context;
      const script = { ...secrets.chance.script, plain: dice.map(String) };
      const context = { ...state.context, secrets: { ...secrets, chance: { ...secrets.chance, script } } };
      return from(battleMonopoly.choose({ ...state, context }, choiceFor(decision, { option })).state);
    };
    const rolling = (option: string, dice: number) => {
      const after = memoised((roll: string) => taking(option, roll.split(',').map(Number)));
      return sum(rollsOf(dice).map((roll) => after(roll.toSorted().join()))) / 6 ** dice;
    };
    if (decision.options.some(({ verb }) => verb === 'end')) return 0;
    const chances = decision.options.flatMap(({ id: option, verb, dice, space }) => {
      if (verb === 'roll' || verb === 'addDie') return rolling(option, dice ?? 1);
      const isWay = ['step', 'landspeeder', 'shuttle', 'bail', 'decline'].includes(verb);
      return isWay || (verb === 'jump' && space === target) ? taking(option) : [];
    });
    return chances.length > 0 ? Math.max(...chances) : taking(decision.options[0].id);
  }
  return from(game.state);
}

describe('BR-69: the chance of landing on a claim', () => {
  it.each([
    ['two dice from a Neutral space', () => claimed('luke', { space: 20 }, 31), 31],
    ['one die from enemy territory', () => claimed('luke', { space: 26 }, 31), 31],
    ['one die or two at home', () => claimed('luke', { space: 16 }, 19), 19],
    ['the far side of the board', () => claimed('luke', { space: 20 }, 1), 1],
    [
      "the Falcon's die",
      () =>
        claimed('han', { space: 20, owns: [AT.falcon] }, 34, { luke: {} }).edit(
          ({ table }) => (table.turn.doubles = 1),
        ),
      34,
    ],
    ['a trap on the way', () => claimed('leia', { space: 31 }, 39, { vader: { owns: [AT.starDestroyer] } }), 39],
    ['duties on the way', () => claimed('vader', { space: 20, owns: [26] }, 31), 31],
    ['a Landspeeder', () => claimed('luke', { space: 4, items: ['RA-31'] }, 9), 9],
    ['a Crack Down', () => claimed('luke', { space: 20, isCrackedDown: true }, 21), 21],
    ['the muck', () => claimed('artoo', { space: 3, isStuckInMuck: true }, 9), 9],
    ['bail', () => claimed('luke', { jail: IN_JAIL }, 18), 18],
    ['a double already rolled', () => claimed('luke', { space: 12 }, 31).roll([4, 4]), 31],
  ])('is that of the engine, with %s', (_, position, target) => {
    const game = position();
    const shown = game.aids.claims[target];
    expect(shown).toBeGreaterThan(0);
    expect(shown).toBeCloseTo(chanceInEngine(game, target), 12);
  });

  it('is none out of reach of one die, in a lost turn, or once the moves are over', () => {
    expect(claimed('luke', { space: 26 }, 34).aids.claims[34]).toBe(0);
    const waiting = scenario(
      { vader: {}, luke: { lostTurns: 1 } },
      { deeds: { 6: { claim: { binds: ['luke'], isFresh: false } } } },
    );
    expect(waiting.aids.claims[6]).toBe(0);
    expect(claimed('luke', {}, 21).landOn(20).aids.claims[21]).toBe(0);
  });

  it('is given for each roll that is on offer', () => {
    const odds = claimed('luke', { space: 16 }, 19).ask({ type: 'odds', options: ['roll:1', 'roll:2'] });
    expect(odds['roll:1']).toMatchObject({ chance: 1 / 6, of: 'to claim' });
    expect(odds['roll:2'].chance).toBeLessThan(1 / 6);
  });

  describe('before the battle', () => {
    const armed = (space: number, options = {}) =>
      scenario({ luke: { owns: fleet(LOTS.hoth, [4, 4, 4]) }, vader: { owns: [31] } }, options).standOn(space);
    const foretold = (game) => game.ask({ type: 'battle', from: 'hoth', target: 31 }).claim;

    it('is what it will be once the battle is won', () => {
      const game = armed(26);
      expect(foretold(game)).toBe(1 / 6);
      game.rollFor('battle:hoth:31', 6, 6, 1);
      expect(game.aids.effects.map(({ label }) => label)).toContain("Luke's claim on Forest: 17%");
    });

    it('is certain on the target, and none in the last round', () => {
      expect([foretold(armed(31)), foretold(armed(26, { settings: { roundLimit: 1 } }))]).toEqual([1, 0]);
    });
  });
});
