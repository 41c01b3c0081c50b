// TR-14 to TR-16 and TR-33: the turrets.
import type { Scenario } from '@shared/x-wing/scenario';
import { TURBOLASER, isTurret, type Ship, type Shot, type Table } from '@shared/x-wing/table';
import type { ScenarioHooks } from '../../rules/hooks';
import { spanBetween } from '../../rules/measuring';
import { piece } from '../../rules/pieces';
import type { Prompt } from '../../rules/prompt';
import { freshShip } from '../../rules/roster';
import { HARD_TURRETS } from '../terms';

export const turretLetter = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

export function turretsOf({ map, trenchTurrets }: Scenario, seat: string): Ship[] {
  const turret = (id: string, name: string) =>
    freshShip({ id, name, number: 0, seat, side: 'imperials', pilot: TURBOLASER, upgrades: [] });
  const onSurface = map.turrets.map((point, index): Ship => {
    const letter = turretLetter(index);
    return {
      ...turret(`turret-${letter.toLowerCase()}`, `Turret ${letter}`),
      area: 'surface',
      pose: { ...point, heading: 0 },
    };
  });
  // A trench turret takes up no slot: only its zone matters.
  const inTrench = Array.from({ length: trenchTurrets ? (map.trench?.zones ?? 0) : 0 }, (_, index): Ship => {
    const zone = index + 1;
    return { ...turret(`zone-${zone}-turret`, `Zone ${zone} turret`), area: 'trench', slot: { zone, lane: 'middle' } };
  });
  return [...onSurface, ...inTrench];
}

/** RU-33: most Stay on Target tokens, then nearest, then roster order. */
function turretTarget(table: Table, turret: Ship, shots: Shot[]): Shot | undefined {
  const tokens = (shot: Shot) => piece(table, shot.target).tokens.stayOnTarget;
  const length = (shot: Shot) =>
    turret.pose ? Math.round(spanBetween(turret, piece(table, shot.target)).length * 1000) : 0;
  return shots.toSorted((a, b) => tokens(b) - tokens(a) || length(a) - length(b))[0];
}

export function turretChoice(table: Table, turret: Ship, shots: Shot[]): Pick<Prompt, 'rule' | 'routine'> {
  // Whoever has asked for the turrets wants to aim them.
  const usual = turret.lentBy === undefined ? turretTarget(table, turret, shots) : undefined;
  return { rule: 'RU-33', routine: usual && { kind: 'turrets', option: `${usual.weapon}:${usual.target}` } };
}

export const turretHooks: ScenarioHooks = {
  firingOrder: (armed) => (armed.every(isTurret) ? { rule: 'RU-33', kind: 'turrets' } : undefined),
  mayYetFireAt: (attacker, target) =>
    isTurret(attacker) && attacker.slot ? attacker.slot.zone === target.slot?.zone : undefined,
  // TR-53.
  countsAsHit: ({ hardTurrets }, attacker) =>
    hardTurrets && isTurret(attacker) ? { face: 'focus', source: HARD_TURRETS } : undefined,
};
