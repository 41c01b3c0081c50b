// A ship reduced to the figures that tactics need. Abilities are recognised by their hooks, so a new card counts too.
import { isRunAtPort } from '@shared/x-wing/mission';
import { BASE_SIZE } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { cardsOf, chassisOf, firesByFocus, mindsStress } from '../../rules/stats';
import { safeWeaponsOf } from '../weapons';
import { AIM, DODGE, type DamageTable, type Defence, type Offence, type ReadyWeapon } from './damage-estimates';

/** How a ship shoots and is shot at in one round. */
export interface Stance {
  offence: Offence;
  defence: Defence;
}

export interface ShipModel {
  ship: ShipView;
  isRebel: boolean;
  size: number;
  health: number;
  /** It must be attacked before the friends around it. */
  screens: boolean;
  isAllRound: boolean;
  hasRearArc: boolean;
  /** Stress costs it its actions. */
  mindsStress: boolean;
  /** The dice of a secondary weapon that fires in any direction. */
  turretDice: number;
  /** This round, with the tokens that it holds or will probably take. */
  now: Stance;
  /** In later rounds, when a Rebel on a run with torpedoes stays on target and any other ship focuses. */
  later: Stance;
  /** This round, if it gets no action. */
  idle: Stance;
  /** In a later round, with no token. */
  bare: Stance;
}

export const aimWith = (hasFocus: boolean, hasLock: boolean, isAided: boolean): number =>
  hasFocus && (hasLock || isAided) ? AIM.both : hasFocus || hasLock ? AIM.token : isAided ? AIM.aided : AIM.plain;

/** Each heavy weapon, aimed with whatever its cost leaves. A ship that has yet to act may still take the lock. */
function readyWeaponsOf(view: View, ship: ShipView, hasFocus: boolean, mayLock: boolean): ReadyWeapon[] {
  return safeWeaponsOf(view, ship).flatMap(({ weapon, modifies }): ReadyWeapon[] => {
    const readyWeapon = (focus: boolean, targets: ReadyWeapon['targets']) => ({
      weapon,
      aim: aimWith(focus, weapon.lock === 'keep' && (targets !== null || !focus), modifies !== undefined),
      targets,
    });
    if (!weapon.lock) return [readyWeapon(hasFocus, null)];
    const atAnyShip = mayLock || (hasFocus && firesByFocus(ship));
    return [readyWeapon(hasFocus, ship.locks), ...(atAnyShip ? [readyWeapon(false, null)] : [])];
  });
}

export function modelOf(view: View, ship: ShipView, table: DamageTable): ShipModel {
  const cards = cardsOf(ship);
  const helps = (by: 'attacker' | 'defender') =>
    cards.some(
      ({ id, modifies, weapon, action }) =>
        modifies?.by === by && !modifies.helpsOthers && !weapon && (!action || ship.primed.includes(id)),
    );
  const [isAimed, isNimble] = [helps('attacker') || cards.some(({ on }) => on?.extraAttack), helps('defender')];
  const dice = ship.attack + (cards.some((held) => held.extraAttackDice ?? held.defenderAgility) ? 1 : 0);
  const isArmed = safeWeaponsOf(view, ship).length > 0;
  const stance = (hasFocus: boolean, evades = 0, hasLock = false, mayLock = false): Stance => ({
    offence: {
      dice,
      aim: aimWith(hasFocus, hasLock, isAimed),
      readyWeapons: isArmed ? readyWeaponsOf(view, ship, hasFocus, mayLock) : undefined,
    },
    // A focus token has to serve for every shot of the round, so it counts for only half in defence.
    defence: { dice: ship.agility, dodge: (hasFocus ? DODGE.aided : DODGE.plain) + (isNimble ? 1 : 0), evades, table },
  });

  const isRebel = ship.side === 'rebels';
  const { focus, evade, stress } = ship.tokens;
  const idle = stance(focus > 0, Math.min(1, evade), ship.locks.length > 0 && ship.slot === null);
  const minds = mindsStress(ship);
  const focuses =
    !isRebel || !isRunAtPort(view) || (ship.base === 'small' && !chassisOf(ship).slots.includes('Torpedo'));
  const inTrench = stance(focuses && (stress === 0 || !minds));
  // A missile is fired only once.
  const lasting = inTrench.offence.readyWeapons?.filter(({ weapon }) => !weapon.discarded);
  const later = { ...inTrench, offence: { ...inTrench.offence, readyWeapons: lasting } };
  return {
    ship,
    isRebel,
    size: BASE_SIZE[ship.base],
    health: Math.max(1, ship.shields + ship.hull - ship.damage),
    screens: cards.some((held) => held.forbidsTarget),
    isAllRound: chassisOf(ship).allRound ?? false,
    hasRearArc: chassisOf(ship).rearArc ?? false,
    mindsStress: minds,
    turretDice: cards.find(({ weapon }) => weapon?.allRound)?.weapon?.dice ?? 0,
    now:
      ship.activated || chassisOf(ship).actions.length === 0
        ? idle
        : ship.slot
          ? inTrench
          : stance(true, 0, false, true),
    later,
    idle,
    bare: stance(false),
  };
}
