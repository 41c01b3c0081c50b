import { totalOf } from '@shared/parts';
import type { XWingOption } from '@shared/x-wing/decision';
import { isRunAtPort } from '@shared/x-wing/mission';
import { PORT, PRIMARY, type Ship, type Table } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import { card } from '../cards/registry';
import { splashVictims } from '../rules/combat/splash';
import { weaponOf } from '../rules/combat/targeting';
import { piece } from '../rules/pieces';
import { healthOf, isDestroyed, isIonised } from '../rules/stats';
import { goalOf } from './goals';
import { canPayForPort, portTorpedoes } from './port';
import { carriesTorpedo, runChance } from './waves';
import { afterPaying } from './weapons';

const THE_PORT = 1000;
const HIT_CHANCE = { plain: 0.5, helped: 0.75 };
const EVADE_CHANCE = { plain: 0.375, helped: 0.625 };
/** What an ion token is worth, in points of damage, by what it does. */
const ION = { spoilsRun: 3, drifts: 1, waits: 0.3 };

/** One damage card throws a ship out of the trench, so those on a run or on a runner's tail matter most. */
function importanceOf(table: Table, target: Ship): number {
  if (!isRunAtPort(table)) return 1;
  if (target.side === 'imperials') return target.slot ? 2 : 1;
  if (!target.slot) return carriesTorpedo(table, target) ? 1 : 0.4;
  return 1 + runChance(table, target, target.slot.zone) * (target.slot.lane === 'middle' ? 3 : 2);
}

/** What a point of damage to the ship is worth to its enemies. */
function priceOf(table: Table, ship: Ship): number {
  const toughness = ship.slot && isRunAtPort(table) ? ship.shields + 1 : healthOf(ship);
  return goalOf(table, ship).stake * importanceOf(table, ship) * (1 + 2 / Math.max(1, toughness));
}

/** In the trench the token is stress (RU-28). On the surface a large ship drifts only once it has two. */
export function ionEffectOn(table: Table, target: Ship): keyof typeof ION | null {
  if (target.slot) {
    const needsActions = carriesTorpedo(table, target) && target.tokens.stress === 0 && !canPayForPort(table, target);
    return needsActions && target.shields > 0 && target.slot.zone < trenchOf(table.map).zones ? 'spoilsRun' : null;
  }
  if (isIonised(target)) return null;
  return isIonised({ ...target, tokens: { ...target.tokens, ion: target.tokens.ion + 1 } }) ? 'drifts' : 'waits';
}

/** Holding fire scores 0. */
export function attackScore(table: Table, ship: Ship, option: XWingOption): number {
  const { shot, target: id, weapon = PRIMARY, byFocus } = option;
  if (!shot || id === undefined) return 0;
  const [red, green] = [totalOf(shot.parts.red), totalOf(shot.parts.green)];
  // A lock that is kept can reroll for the crit, which a focus cannot give.
  if (id === PORT) return THE_PORT + red + (byFocus ? 0.5 : 0);
  const { attacksPort, ion, allRound, rolls = 1, splashes } = weaponOf(ship, weapon);
  if (attacksPort && portTorpedoes(table, ship) === 1) return -1;

  const target = piece(table, id);
  const { tokens, locks } = afterPaying(ship, option);
  const { modifies, denies } = card(weapon === PRIMARY ? ship.pilot : weapon);
  const isHelped = tokens.focus > 0 || locks.length > 0 || (weapon !== PRIMARY && modifies !== undefined);
  const hits = red * HIT_CHANCE[isHelped ? 'helped' : 'plain'];
  const evadeTokens = denies?.pool === 'green' ? 0 : target.tokens.evade;
  const evades = green * EVADE_CHANCE[target.tokens.focus > 0 ? 'helped' : 'plain'] + evadeTokens;
  // Never quite 0, since the dice may fall kindly.
  const damage = rolls * (Math.max(hits - evades, 0) + (hits + 0.1) / (4 + evades));
  if (target.lastShot || isDestroyed(target)) return splashes ? -1 : damage / 100;

  const landing = Math.min(damage, 1);
  // A turret is fired for its reach, and a cannon for its token.
  const effect = ion && !allRound ? ionEffectOn(table, target) : null;
  const harm = (ion ? Math.min(damage, 1.2) : damage) + (effect ? landing * ION[effect] : 0);
  const splashed = splashes ? splashVictims(table, { attacker: ship.id, target: id, weapon, range: shot.range }) : [];
  return splashed.reduce(
    (score, other) => score + landing * priceOf(table, other) * (other.side === ship.side ? -1.5 : 1),
    harm * priceOf(table, target),
  );
}
