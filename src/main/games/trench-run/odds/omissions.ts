// What a shot can do that its figures leave out.
import type { Shot, Table } from '@shared/trench-run/table';
import { listed } from '@shared/words';
import { minesUnder } from '../rules/actions/bomb-reach';
import { splashVictims } from '../rules/combat/splash';
import { weaponOf } from '../rules/combat/targeting';
import { landingFor } from '../rules/movement/landing';
import { baseOf, piece } from '../rules/pieces';
import { cardThat, reactsTo } from '../rules/stats';

export function omissionsOf(table: Table, shot: Shot, nth: number): string[] {
  const [attacker, target] = [piece(table, shot.attacker), piece(table, shot.target)];
  const weapon = weaponOf(attacker, shot.weapon);
  const splashed = weapon.splashes ? splashVictims(table, shot).map(({ name }) => name) : [];
  const landsOnMine =
    target.slot && table.bombs && minesUnder(table, baseOf(target, landingFor(table, target).pose)).length > 0;
  return [
    nth === 1 && reactsTo(attacker, 'extraAttack') && 'Leaves out the second attack that may follow a miss.',
    splashed.length > 0 && `Leaves out the blast: a hit also does 1 damage to ${listed(splashed)}.`,
    landsOnMine && `Leaves out the mine that ${target.name} would land on if ejected.`,
    weapon.ion &&
      target.base === 'large' &&
      `A large ship drifts only with 2 ion tokens, and ${target.name} has ${target.tokens.ion}.`,
    cardThat(target, 'lingers') && `Lethal damage removes ${target.name} only when the Combat phase ends.`,
  ].filter((sentence) => typeof sentence === 'string');
}
