// All that the Death Star's trench, turrets and port change in the base rules.
import type { RuleId } from '@shared/play';
import { PORT, PRIMARY, isTurret, type Attack, type Ship, type Table } from '@shared/x-wing/table';
import type { ScenarioHooks } from '../../rules/hooks';
import { actionHooks } from './actions';
import { aimNearTrench, isOutOfReach } from './aiming';
import { dialHooks } from './moves/dials';
import { portHooks } from './port';
import { turretChoice, turretHooks } from './turrets';

const FORMATION_LABELS = {
  centre: 'In line with the trench',
  midway: 'Midway along the trench',
  port: 'Guarding the port',
};

function attackRule(attacker: Ship, { target, weapon, targetArea }: Attack): RuleId | undefined {
  if (isTurret(attacker)) return attacker.slot ? 'TR-33' : 'TR-15';
  if (target === PORT) return 'TR-38';
  return weapon === PRIMARY && targetArea === 'trench' ? 'RU-23' : undefined;
}

function violations({ ships }: Table): string[] {
  const slots = ships.flatMap(({ slot, side }) => (slot ? [`${side} ${slot.zone} ${slot.lane}`] : []));
  const isSound = ({ area, slot, tokens }: Ship) =>
    area === 'trench' ? slot !== null : slot === null && tokens.stayOnTarget === 0;
  return [
    ...(new Set(slots).size === slots.length ? [] : ['A slot holds two ships.']),
    ...ships.flatMap((ship) => (isSound(ship) ? [] : [`${ship.id} is in an impossible state.`])),
  ];
}

export const deathStar: ScenarioHooks = {
  ...dialHooks,
  ...actionHooks,
  ...portHooks,
  ...turretHooks,
  formations: ({ trench }) => trench && { y: trench.laneY.middle, labels: FORMATION_LABELS },
  isOutOfReach,
  aim: aimNearTrench,
  attackRule,
  targetChoice(table, ship, shots) {
    if (isTurret(ship)) return turretChoice(table, ship, shots);
    return shots.some(({ target }) => target === PORT) ? { rule: 'TR-38' } : {};
  },
  // TR-51 and RU-28: a ship that is still in the trench takes stress.
  inPlaceOfIon: ({ area }) => (area === 'trench' ? { token: 'stress', rule: 'TR-51' } : undefined),
  violations,
};
