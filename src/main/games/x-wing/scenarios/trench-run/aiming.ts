// RU-23: who may attack whom in the trench, into it and at the port.
import { PORT, isTurret, type Ship, type ShipId, type Table } from '@shared/x-wing/table';
import type { Weapon } from '../../cards/card';
import { aimedAt, refusedAim, type Aim } from '../../rules/hooks';
import { piece } from '../../rules/pieces';
import { hasImperialIn, isAtPort, zoneUnder } from './zones';

/** The range of a shot into the trench, from a trench turret, or at the port. */
export const FIXED_RANGE = 2;

function aimInTrench(table: Table, attacker: Ship, target: Ship, weapon: Weapon): Aim {
  if (!attacker.slot || !target.slot) return refusedAim('On the surface, a separate area.', 'TR-17');
  const zonesAhead = target.slot.zone - attacker.slot.zone;
  const byLane = aimedAt(target.slot.lane === attacker.slot.lane ? 1 : 2);
  if (attacker.side === 'imperials') {
    if (zonesAhead !== 0) return refusedAim('In another zone of the trench.', 'RU-23');
    if (!isTurret(attacker)) return byLane;
    return hasImperialIn(table, attacker.slot.zone)
      ? refusedAim('An Imperial ship is in this zone.', 'TR-33')
      : aimedAt(FIXED_RANGE);
  }
  if (zonesAhead === 1 || (zonesAhead === 0 && weapon.allRound)) return byLane;
  return refusedAim(
    zonesAhead === 0 ? 'Behind it, where only a turret can fire.' : 'Not in the next zone of the trench.',
    'RU-23',
  );
}

/** TR-34 and RU-30. */
function aimIntoTrench(table: Table, attacker: Ship, target: Ship): Aim {
  if (attacker.base !== 'large' || !attacker.pose) return refusedAim('In the trench, a separate area.', 'TR-17');
  const isBeneath = zoneUnder(table.map, attacker.pose) === target.slot?.zone;
  return isBeneath ? aimedAt(FIXED_RANGE) : refusedAim('In the trench, and not in the zone beneath it.', 'TR-34');
}

/** TR-37, TR-41 and RU-35. */
function aimAtPort(table: Table, attacker: Ship, weapon: Weapon): Aim {
  if (attacker.side !== 'rebels') return refusedAim('Imperials cannot attack the port.', 'TR-41');
  if (!weapon.attacksPort) return refusedAim('The port is shielded against all but proton torpedoes.', 'TR-37');
  return isAtPort(table, attacker)
    ? aimedAt(FIXED_RANGE)
    : refusedAim('Only from the middle lane of the last zone.', 'RU-35');
}

export function isOutOfReach({ slot, base }: Ship, target: Ship): boolean {
  if (!slot) return target.slot !== null && base !== 'large';
  return !target.slot || (target.slot.zone !== slot.zone && target.slot.zone !== slot.zone + 1);
}

/** A shot across the surface is left to the base rules. */
export function aimNearTrench(table: Table, attacker: Ship, targetId: ShipId, weapon: Weapon): Aim | undefined {
  if (targetId === PORT) return aimAtPort(table, attacker, weapon);
  const target = piece(table, targetId);
  if (attacker.slot) return aimInTrench(table, attacker, target, weapon);
  return target.slot ? aimIntoTrench(table, attacker, target) : undefined;
}
