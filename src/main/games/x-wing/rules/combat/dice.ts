// The dice themselves, and reading those of the attack under way.
import { rollDie } from '@engine/chance';
import type { Attack, Face, Pool, Table } from '@shared/x-wing/table';
import type { Play } from '../state';

/** XW-26. */
export const FACES: Record<Pool, readonly Face[]> = {
  red: ['hit', 'hit', 'hit', 'crit', 'focus', 'focus', 'blank', 'blank'],
  green: ['evade', 'evade', 'evade', 'focus', 'focus', 'blank', 'blank', 'blank'],
};

export const rollFace = (play: Play, pool: Pool): Face => rollDie(play.secrets.chance, pool, FACES[pool]);

export function diceShowing(attack: Attack, pool: Pool, ...faces: Face[]): number[] {
  const showing: number[] = [];
  attack.dice[pool].forEach(({ face }, die) => faces.includes(face) && showing.push(die));
  return showing;
}

/** XW-27 step 6: each evade cancels one result, all hits before any crit. */
export function uncancelled(red: readonly Face[], green: readonly Face[]): { hits: number; crits: number } {
  const showing = (faces: readonly Face[], face: Face) => faces.filter((shown) => shown === face).length;
  const [hits, crits, evades] = [showing(red, 'hit'), showing(red, 'crit'), showing(green, 'evade')];
  return { hits: Math.max(0, hits - evades), crits: Math.max(0, crits - Math.max(0, evades - hits)) };
}

/** Its parts, its span and each die are replaced and never changed, so a copy shares them. */
export const copyAttack = (attack: Attack): Attack => ({
  ...attack,
  dice: { red: attack.dice.red.slice(), green: attack.dice.green.slice() },
  used: attack.used.slice(),
  outcome: attack.outcome && { ...attack.outcome },
});

export function attackOn(table: Table): Attack {
  if (!table.attack) throw new Error('No attack is under way.');
  return table.attack;
}

/** What the latest roll left uncancelled, before any card moved or voided a result. */
export function resultsOf({ dice }: Attack) {
  const faces = (pool: Pool) => dice[pool].map((die) => die.face);
  const left = uncancelled(faces('red'), faces('green'));
  return { left, hasHit: left.hits + left.crits > 0 };
}
