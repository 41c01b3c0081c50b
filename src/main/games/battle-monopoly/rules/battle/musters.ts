// Each side's force, dice and bonuses in Property Combat, worked out afresh for each exchange (BM-42 to BM-46).
import { sum } from '@engine/statistics';
import type { Musters } from '@shared/battle-monopoly/aids';
import { LOTS, STARSHIPS, groupOf } from '@shared/battle-monopoly/board';
import { CHARACTERS, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { reworded } from '@shared/battle-monopoly/edition';
import { UNIT_NAMES } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Battle, type Force, type Table } from '@shared/battle-monopoly/table';
import type { Part } from '@shared/parts';
import type { Reason, Side } from '@shared/play';
import { count } from '@shared/words';
import { itemOf } from '../drawing/belongings';
import { sameSideParts } from '../fights/strength';
import { forceOn, hasMercsOn, hasUnitsOn, isBroken, lotsOwned, ownsAll, ownsAny } from '../property/holdings';
import { rentWith } from '../property/prices';

const CAPITAL_BONUS: Record<Side, number> = { rebels: 2, imperials: 3 };
const WHOLE_REGION_BONUS = 3;
export const MERC_SURCHARGE = 100;

/** As much of a battle as decides its strengths, so that one can be weighed before it is declared. */
export type Front = Pick<Battle, 'attacker' | 'from' | 'target' | 'defender' | 'supported'>;

export const attackingLots = (table: Table, { attacker, from }: Pick<Front, 'attacker' | 'from'>): number[] =>
  lotsOwned(table, attacker, from);

/** The defender's lots in the target's region. A starship or utility stands alone (BR-58). */
export function regionLots(table: Table, { defender, target }: Front): number[] {
  const region = groupOf(target);
  return region ? lotsOwned(table, defender, region) : [];
}

const otherLotsWithUnits = (table: Table, front: Front) =>
  regionLots(table, front).filter((lot) => lot !== front.target && hasUnitsOn(table, [lot]));

export const isSupported = ({ supported, defender }: Front): boolean => supported[defender] !== undefined;

export const withSupport = (front: Front): Front => ({
  ...front,
  supported: { ...front.supported, [front.defender]: front.target },
});

/** BR-64. */
export function canCallSupport(table: Table, front: Front): boolean {
  const region = groupOf(front.target);
  return (
    region !== null &&
    !isSupported(front) &&
    !isBroken(table, front.defender, region) &&
    otherLotsWithUnits(table, front).length > 0
  );
}

export const defendingLots = (table: Table, front: Front): number[] =>
  isSupported(front) ? regionLots(table, front) : [front.target];

/** BR-60. */
export function isSuperior(attack: Force, defence: Force): boolean {
  return attack.capitals > 0 !== defence.capitals > 0 ? attack.capitals > 0 : attack.fighters > defence.fighters;
}

const hasSuperiorForces = (table: Table, front: Front): boolean =>
  isSuperior(forceOn(table, attackingLots(table, front)), forceOn(table, defendingLots(table, front)));

export const whyMercsRefuse = (table: Table, front: Front): Reason | null =>
  hasMercsOn(table, attackingLots(table, front)) && !hasSuperiorForces(table, front)
    ? { reason: 'Mercs attack only a weaker force.', rule: 'BR-66' }
    : null;

/** BR-66. Zero for regular fighters. */
export function mercFee(table: Table, lots: readonly number[]): number {
  const hired = lots.filter((lot) => deedIn(table, lot).areMercs);
  return sum(hired.map((lot) => rentWith(table, lot, deedIn(table, lot).fighters) + MERC_SURCHARGE));
}

/** BR-68: the best step of the sheet, and one Astromech. */
export function battleBonusParts(table: Table, id: CharacterId): Part[] {
  const reached = CHARACTERS[id].battleSteps.filter(
    ({ owning }) => owning?.some((spaces) => ownsAll(table, id, spaces)) ?? true,
  );
  const parts = [
    { label: 'battle bonus', amount: Math.max(0, ...reached.map(({ bonus }) => bonus)) },
    {
      label: reworded(table, 'Astromech Droid'),
      amount: itemOf(playerIn(table, id), 'astromech') ? (ownsAny(table, id, STARSHIPS) ? 2 : 1) : 0,
    },
  ];
  return parts.filter(({ amount }) => amount > 0);
}

export function musters(table: Table, front: Front): Musters {
  const { attacker, defender, target } = front;
  const [attacking, defending] = [attackingLots(table, front), defendingLots(table, front)];
  const inRegion = regionLots(table, front);
  const supporters = isSupported(front) ? otherLotsWithUnits(table, front) : [];
  const presence = (id: CharacterId) =>
    [target, ...attacking].includes(playerIn(table, id).space) ? battleBonusParts(table, id) : [];
  const capital = (lots: number[], where: string): Part[] => {
    const side = sideOf(defender);
    return forceOn(table, lots).capitals > 0
      ? [{ label: `${UNIT_NAMES[side].capitals} ${where}`, amount: CAPITAL_BONUS[side] }]
      : [];
  };
  const region = groupOf(target);
  const lotBonus = region && inRegion.length === LOTS[region].length ? WHOLE_REGION_BONUS : inRegion.length;
  const muster = (player: CharacterId, lots: number[]) => ({
    player,
    force: forceOn(table, lots),
    areMercs: hasMercsOn(table, lots),
  });
  return {
    attack: {
      ...muster(attacker, attacking),
      dice: ['attack', ...(hasSuperiorForces(table, front) ? ['superior forces'] : [])],
      parts: [...presence(attacker), ...sameSideParts(table, attacker, defender)],
    },
    defence: {
      ...muster(defender, defending),
      dice: [
        'defence',
        ...(hasUnitsOn(table, inRegion) ? ['units in the region'] : []),
        ...(supporters.length > 0 ? ['support'] : []),
      ],
      parts: [
        ...(lotBonus > 0 ? [{ label: `${count(inRegion.length, 'lot')} in the region`, amount: lotBonus }] : []),
        ...capital(inRegion, 'in the region'),
        ...capital(supporters, 'in support'),
        ...presence(defender),
      ],
    },
  };
}
