// A whole attack, from its declaration to its last point of damage.
import type { Die, Face } from '@shared/trench-run/table';
import { attackOn, compareResults, dealDamage, rollAttackDice, rollDefenseDice } from '../rules/attack';
import { uncancelled } from '../rules/dice-pools';
import { piece } from '../rules/pieces';
import type { Play } from '../rules/state';
import { cardsOf, chassisOf, damageOn, isDestroyed } from '../rules/stats';
import { outcomesOf, resourcesOf, standingIn, targetIn, woundsIn, type Forking } from './branches';
import { cardKindsFor } from './card-kinds';
import { prospectOfPool, type Outlook } from './dice-search';
import { diceIn, type Handful } from './handfuls';
import { certain, overAll, remembered, type Prospect } from './prospect';
import { changed, rerollerFor, rigged, rollerFor } from './sandbox';

interface Results {
  hits: number;
  crits: number;
}

const facesIn = (handful: Handful): Face[] => diceIn(handful).map(({ face }) => face);

const showing = (face: Face, amount: number): Die[] =>
  Array.from({ length: amount }, () => ({ face, rerolled: false }));
const diceWith = ({ hits, crits }: Results): Die[] => [...showing('hit', hits), ...showing('crit', crits)];

const isLastRoll = ({ table }: Play) => attackOn(table).rollsLeft === 0;

/** The damage that would destroy the target. The port takes one. */
function lifeIn(play: Play): number {
  const target = targetIn(play);
  if (!target) return play.result ? 0 : 1;
  return isDestroyed(target) ? 0 : target.shields + chassisOf(target).hull - damageOn(target);
}

/** TR-32. */
function isEjectedIn(play: Play): boolean {
  const target = targetIn(play);
  return target?.area === 'trench' && play.wounded.includes(target.id) && !isDestroyed(target);
}

/** What the attacker has left stops mattering once its last dice are final, unless it can change the defender's. */
function defenceKey(play: Play): string {
  const [attacker, target] = [piece(play.table, attackOn(play.table).attacker), targetIn(play)];
  const meddles = cardsOf(attacker).some(({ modifies }) => modifies?.pool === 'green' && modifies.by === 'attacker');
  return isLastRoll(play) && !meddles ? woundsIn(play) + (target ? resourcesOf(target) : '') : standingIn(play);
}

/** `declaration` has the shot's costs on its stack. `assumed` names the choices that were made for a player. */
export function prospectOfAttack(declaration: Play): Prospect & { assumed: string[] } {
  const { table } = declaration;
  const [target, lethal] = [targetIn(declaration), lifeIn(declaration)];
  if (lethal === 0) return { ...certain(0, 0), assumed: [] };
  const kinds = target ? cardKindsFor(table, target, attackOn(table).rollsLeft > 1) : new Map<string, string>();
  const forking: Forking = { kinds, assumed: new Set() };
  const red = { roll: rollerFor(declaration, 'red', rollAttackDice), reroll: rerollerFor(declaration, 'red') };
  const green = { roll: rollerFor(declaration, 'green', rollDefenseDice), reroll: rerollerFor(declaration, 'green') };

  const points = new Map<string, Map<number, Prospect>>();
  /** Whatever follows from this point depends only on the results, and is worked out once for each. */
  function byResults(play: Play, point: string, workOut: (results: Results) => Prospect) {
    const known = remembered(points, `${attackOn(play.table).rollsLeft} ${point}`, () => new Map<number, Prospect>());
    return (results: Results) => remembered(known, results.hits * 100 + results.crits, () => workOut(results));
  }

  const withRed = (play: Play, results: Results) =>
    changed(play, (copy) => (attackOn(copy.table).dice = { red: diceWith(results), green: [] }));

  const rolls = new Map<string, Prospect>();
  function afterDamage(play: Play): Prospect {
    const [life, isEjected] = [lifeIn(play), isEjectedIn(play)];
    // RU-27: an ejection costs the attacker any further roll. A shield regained is no less than no damage.
    if (isLastRoll(play) || life === 0 || isEjected) return certain(Math.max(0, lethal - life), lethal, isEjected);
    return remembered(rolls, `${attackOn(play.table).rollsLeft} ${standingIn(play)}`, () => attackRoll(play));
  }

  function damage(play: Play, rolled: Results): Outlook {
    const reds = diceWith(rolled).map(({ face }) => face);
    const prospectOf = byResults(play, `damage ${isLastRoll(play) ? woundsIn(play) : standingIn(play)}`, (left) =>
      overAll(outcomesOf(withRed(play, left), compareResults, forking), (compared) =>
        overAll(outcomesOf(compared, dealDamage, forking), afterDamage),
      ),
    );
    return (handful) => prospectOf(uncancelled(reds, facesIn(handful)));
  }

  function defence(play: Play): Outlook {
    const prospectOf = byResults(play, `defence ${defenceKey(play)}`, (rolled) =>
      prospectOfPool(withRed(play, rolled), { pool: 'green', ...green, forking, then: (next) => damage(next, rolled) }),
    );
    return (handful) => prospectOf(uncancelled(facesIn(handful), []));
  }

  function attackRoll(before: Play): Prospect {
    const play = changed(before, (copy) => rigged(copy, 'red', 'blank', rollAttackDice));
    return prospectOfPool(play, { pool: 'red', ...red, forking, then: defence });
  }

  const paid = outcomesOf(declaration, () => undefined, forking);
  return { ...overAll(paid, attackRoll), assumed: [...forking.assumed] };
}
