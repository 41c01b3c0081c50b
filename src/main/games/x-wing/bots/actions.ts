import type { Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import type { XWingOption } from '@shared/x-wing/decision';
import { PORT, isTurret, type Ship, type Table } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { actionsPerStep } from '../rules/actions/actions';
import { maneuverOf } from '../rules/maneuvers';
import { endPose } from '../rules/movement/templates';
import { baseOf, piece } from '../rules/pieces';
import { chassisOf, damageOn, firesByFocus, healthOf } from '../rules/stats';
import { STAY_ON_TARGET } from '../scenarios/terms';
import { damageFromMoving, netCatch } from './bombs';
import { bestShot, expectedEnemies, expectedPlaces, exposure, isInReachOf, shotQuality } from './dogfight';
import { goalOf } from './goals';
import { canSpareAction } from './port';
import { SELF_HARM, positionScorerFor, type PositionScorer } from './position';
import { isPaidWithStress, stressFrom, wouldStayStressed } from './stress';
import { carriesTorpedo, runChance } from './waves';
import { isLoaded, missileOf, safeWeaponsOf } from './weapons';

/** Every other action is weighed against a plain focus. */
const FOCUS = 4;
const FOR_THE_PORT = 100;
const POINTLESS = -1;

/** From 0 to 1 for an enemy ship, and far more for the port. Below 0 for a lock that is not worth having. */
export function lockWorth(table: Table, ship: Ship, target: string | undefined): number {
  if (target === undefined || ship.locks.includes(target)) return POINTLESS;
  if (target === PORT) return carriesTorpedo(table, ship) ? FOR_THE_PORT : POINTLESS;
  if (isTurret(piece(table, target)) || (ship.locks.includes(PORT) && carriesTorpedo(table, ship))) return POINTLESS;
  const enemy = expectedEnemies(table, ship).find(({ id }) => id === target);
  return Math.max(0.1, enemy ? shotQuality(table, ship, enemy) : 0);
}

function repairWorth(table: Table, ship: Ship, card: string | undefined, isBusy: boolean): number {
  // Without its sensors a ship cannot lock the port.
  if (card === 'damagedsensorarray') return carriesTorpedo(table, ship) ? FOR_THE_PORT * 2 : FOCUS + 1;
  if (card === 'consolefire') return FOCUS + 3;
  return isBusy ? FOCUS - 1 : FOCUS + 2;
}

/** Whether a friend that has yet to move has a dial set for this place. */
function blocksFriend(view: View, ship: Ship, pose: Pose): boolean {
  return Object.entries(view.dials).some(([id, dial]) => {
    const [friend, maneuver] = [piece(view, id), maneuverOf(dial)];
    return maneuver && friend.pose && overlaps(baseOf(ship, pose), baseOf(friend, endPose(baseOf(friend), maneuver)));
  });
}

/** An option that no level takes, whatever else it would gain. */
export function isReckless(view: View, ship: Ship, option: XWingOption): boolean {
  if (isPaidWithStress(option) && wouldStayStressed(view, ship)) return true;
  if (!option.pose) return false;
  // A ship that has yet to move must stay where its dial was planned from.
  if (!ship.activated) return true;
  // The worst roll does twice the mean.
  return 2 * damageFromMoving(view, ship, option) >= Math.max(1, healthOf(ship));
}

/** The enemies at which it could fire a missile this round, given a lock. */
function missileTargets(table: Table, ship: Ship, enemies: Ship[]): Ship[] {
  const missiles = safeWeaponsOf(table, ship).filter(({ weapon }) => weapon.lock);
  return enemies.filter((enemy) => missiles.some((held) => isInReachOf(table, ship, held, enemy)));
}

export function actionScorer(view: View, ship: Ship): (option: XWingOption) => number {
  const enemies = expectedEnemies(view, ship);
  const hasShot = bestShot(view, ship, enemies) > 0;
  const threat = exposure(view, ship, enemies);
  let scorer: PositionScorer | undefined;

  const missile = missileOf(view, ship);
  const missileMarks = missileTargets(view, ship, enemies);
  const isMissileReady = missile !== undefined && missileMarks.some(({ id }) => isLoaded(ship, missile, id));
  const scoreAt = (pose: Pose, stress: number) =>
    (scorer ??= positionScorerFor(view, ship)).spot({ pose, stress: ship.tokens.stress + stress });

  const gainFromMoving = (option: XWingOption) => {
    const { pose } = option;
    if (!pose || !ship.pose || blocksFriend(view, ship, pose)) return POINTLESS;
    const harm = SELF_HARM * damageFromMoving(view, ship, option);
    const gain = scoreAt(pose, stressFrom(ship, option)) - scoreAt(ship.pose, 0) - harm;
    // A token is worth little to a ship that is out of the fight.
    return hasShot || threat > 0 || gain < 2 ? gain - 1 : gain + FOCUS;
  };

  const lockScore = (target: string | undefined) => {
    const worth = lockWorth(view, ship, target);
    if (worth < 0) return worth;
    if (target !== PORT && missileMarks.length > 0) {
      const isMark = missileMarks.some(({ id }) => id === target);
      // With Deadeye a focus readies the missile too, and at any target.
      if (!isMissileReady && isMark && !firesByFocus(ship)) return FOCUS + 3 + worth;
      if (!isMark || ship.tokens.focus === 0) return worth;
    }
    return worth * FOCUS + (threat > 0 ? -0.5 : FOCUS);
  };

  const primeScore = (card: string | undefined) => {
    if (card !== 'expose')
      return (card === 'marksmanship' ? hasShot && threat < 1 : threat > 1 && !hasShot) ? FOCUS + 2 : 1;
    if (!hasShot || threat > 0 || missileMarks.length > 0) return POINTLESS;
    // One more die beats a focus only on a small gun, or where a token will mend the roll anyway.
    const isHelped = ship.tokens.focus > 0 || ship.locks.length > 0;
    return isHelped || chassisOf(ship).attack <= 2 ? FOCUS + 1 : 1;
  };

  const worthOf = (option: XWingOption): number => {
    switch (option.verb) {
      case STAY_ON_TARGET:
        if (canSpareAction(view, ship)) return FOR_THE_PORT * FOCUS * 2;
        return ship.slot && runChance(view, ship, ship.slot.zone) > 0 ? FOR_THE_PORT : POINTLESS;
      case 'lock':
        return lockScore(option.target);
      case 'focus':
        return FOCUS;
      case 'evade':
        return threat > 0 && (!hasShot || damageOn(ship) > 1 || goalOf(view, ship).errand !== 'fight')
          ? FOCUS + 1
          : Math.min(threat * 2, FOCUS - 1) + 0.5;
      case 'prime':
        return primeScore(option.card);
      case 'repair':
        return repairWorth(view, ship, option.card, hasShot || threat > 0);
      case 'give-action': {
        const friend = piece(view, option.target ?? null);
        const friendHasShot = bestShot(view, friend, enemies) > 0;
        // A leader that is out of the fight gives its action away. One with two actions gives the second.
        if (friendHasShot && !hasShot && threat < 1 && actionsPerStep(ship) === 1) return FOCUS + 2;
        return friend.tokens.focus === 0 && friendHasShot ? FOCUS - 1 : 0.4;
      }
      case 'drop-bomb':
        return option.bomb && netCatch(view, option.bomb, expectedPlaces(view, ship)) > 0 ? FOCUS * 3 : POINTLESS;
      case 'barrel-roll':
      case 'boost':
      case 'turn':
        return gainFromMoving(option);
      default:
        return 0;
    }
  };

  return (option) => {
    if (isReckless(view, ship, option)) return POINTLESS;
    if (!isPaidWithStress(option) || option.pose) return worthOf(option);
    if (option.target !== PORT && !hasShot && threat === 0) return POINTLESS;
    return worthOf(option) - (ship.pose ? scoreAt(ship.pose, 0) - scoreAt(ship.pose, 1) : 0);
  };
}
