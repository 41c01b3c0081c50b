import { expect, it, vi } from 'vitest';
import { FACES, uncancelled } from '../../../main/games/x-wing/rules/combat/dice';
import { seeded } from '../../table/painter';
import { cancellations, lyingDice } from './latest-dice';

vi.mock('../../platform', () => ({ platform: { onMessage() {} } }));

it('strikes out just the dice that the rules cancel, each with an evade of its own', () => {
  const luck = seeded(1);
  const roll = (pool) => Array.from({ length: Math.floor(luck() * 7) }, () => FACES[pool][Math.floor(luck() * 8)]);
  for (let trial = 0; trial < 300; trial++) {
    const [red, green] = [roll('red'), roll('green')];
    const pairs = cancellations({
      dice: { red: red.map((face) => ({ face })), green: green.map((face) => ({ face })) },
    });
    const left = red.filter((_, die) => !pairs.some((pair) => pair.red === die));
    expect(uncancelled(left, [])).toEqual(uncancelled(red, green));
    expect(new Set(pairs.filter((pair) => green[pair.green] === 'evade').map((pair) => pair.green)).size).toBe(
      pairs.length,
    );
  }
});

it("does not take a weapon's second roll as resolved, though it still has the first one's outcome", () => {
  const attack = { outcome: { hits: 1, crits: 0, landed: true } };
  const log = [{ type: 'attackResolved', attack }, { type: 'cardDealt' }];
  expect(lyingDice(log).isResolved).toBe(true);
  expect(lyingDice([...log, { type: 'diceRolled', attack: { ...attack } }])).toEqual({
    before: attack,
    isResolved: false,
  });
});
