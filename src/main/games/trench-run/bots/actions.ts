import type { Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import type { TrenchOption } from '@shared/trench-run/decision';
import { PORT, isTurret, type Ship, type Table } from '@shared/trench-run/table';
import type { View } from '@shared/trench-run/view';
import { STAY_ON_TARGET } from '../rules/actions';
import { maneuverOf } from '../rules/dials';
import { baseOf, piece } from '../rules/pieces';
import { actionBarOf, damageOn } from '../rules/stats';
import { endPose } from '../rules/templates';
import { bestShot, expectedEnemies, exposure, shotQuality } from './dogfight';
import { judgeFor, type Judge } from './position';
import { carriesTorpedo, runChance } from './waves';

/** Every other action is weighed against a plain focus. */
const FOCUS = 4;
const FOR_THE_PORT = 100;
const POINTLESS = -1;

/** From 0 to 1 for an enemy ship, and far more for the port. Below 0 for a lock that is not worth having. */
export function lockWorth(table: Table, ship: Ship, target: string | undefined): number {
  if (target === undefined || ship.locks.includes(target)) return POINTLESS;
  if (target === PORT) return carriesTorpedo(ship) ? FOR_THE_PORT : POINTLESS;
  if (isTurret(piece(table, target)) || (ship.locks.includes(PORT) && carriesTorpedo(ship))) return POINTLESS;
  const enemy = expectedEnemies(table, ship).find(({ id }) => id === target);
  return Math.max(0.1, enemy ? shotQuality(table, ship, enemy) : 0);
}

function repairWorth(ship: Ship, card: string | undefined, isBusy: boolean): number {
  // Without its sensors a ship cannot lock the port.
  if (card === 'damagedsensorarray') return carriesTorpedo(ship) ? FOR_THE_PORT * 2 : FOCUS + 1;
  if (card === 'consolefire') return FOCUS + 3;
  return isBusy ? FOCUS - 1 : FOCUS + 2;
}

/** Whether a friend that has yet to move has a dial set for this place. */
export function blocksFriend(view: View, ship: Ship, pose: Pose): boolean {
  return Object.entries(view.dials).some(([id, dial]) => {
    const [friend, maneuver] = [piece(view, id), maneuverOf(dial)];
    return maneuver && friend.pose && overlaps(baseOf(ship, pose), baseOf(friend, endPose(baseOf(friend), maneuver)));
  });
}

export function actionScorer(view: View, ship: Ship): (option: TrenchOption) => number {
  const enemies = expectedEnemies(view, ship);
  const hasShot = bestShot(view, ship, enemies) > 0;
  const threat = exposure(view, ship, enemies);
  let judge: Judge | undefined;

  const gainFromMoving = ({ pose, verb }: TrenchOption) => {
    if (!pose || !ship.pose) return POINTLESS;
    if (blocksFriend(view, ship, pose)) return POINTLESS;
    judge ??= judgeFor(view, ship);
    const stress = verb === 'barrel-roll' && !actionBarOf(ship).includes('barrel-roll') ? 1 : 0;
    const gain = judge.spot({ pose, stress }) - judge.spot({ pose: ship.pose, stress: 0 });
    // A token is worth little to a ship that is out of the fight.
    return hasShot || threat > 0 || gain < 2 ? gain - 1 : gain + FOCUS;
  };

  return (option) => {
    switch (option.verb) {
      case STAY_ON_TARGET:
        return ship.slot && runChance(view, ship, ship.slot.zone) > 0 ? FOR_THE_PORT : POINTLESS;
      case 'lock': {
        const worth = lockWorth(view, ship, option.target);
        return worth < 0 ? worth : worth * FOCUS + (threat > 0 ? -0.5 : FOCUS);
      }
      case 'focus':
        return FOCUS;
      case 'evade':
        return threat > 0 && (!hasShot || damageOn(ship) > 1) ? FOCUS + 1 : Math.min(threat * 2, FOCUS - 1) + 0.5;
      case 'prime':
        return (option.card === 'marksmanship' ? hasShot && threat < 1 : threat > 1 && !hasShot) ? FOCUS + 2 : 1;
      case 'repair':
        return repairWorth(ship, option.card, hasShot || threat > 0);
      case 'give-action': {
        const friend = piece(view, option.target ?? null);
        return friend.tokens.focus === 0 && bestShot(view, friend, enemies) > 0 ? FOCUS - 1 : 0.4;
      }
      case 'barrel-roll':
      case 'boost':
        return gainFromMoving(option);
      default:
        return 0;
    }
  };
}
