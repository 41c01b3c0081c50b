// How a battle would go if it were fought to the end, from each side's average fire.
import type { Muster } from '@shared/battle-monopoly/aids';
import { sideOf } from '@shared/battle-monopoly/characters';
import { CAPITAL_POINTS, FIGHTER_POINTS } from '@shared/battle-monopoly/figures';
import type { Table } from '@shared/battle-monopoly/table';
import { sumOf } from '@shared/parts';
import { musters, whyMercsRefuse, type Front } from '../../rules/battle/musters';
import { unitsIn } from '../../rules/property/holdings';
import { MEAN_FACE } from '../common/dice';
import { clamp } from '../common/scoring';

/** The points left over from an exchange, on average. */
const WASTED_POINTS = 1;
/** The last exchange is fought in full, however little is left to destroy. */
const OVERKILL = 0.4;
/** How far luck moves the damage of one exchange. */
const LUCK = 4;

export interface Forecast {
  /** The chance that the target falls. */
  falls: number;
  /** Units lost. */
  attackerLosses: number;
  defenderLosses: number;
}

const toughness = ({ force, player }: Muster) =>
  force.fighters * FIGHTER_POINTS + force.capitals * CAPITAL_POINTS[sideOf(player)];

const meanTotal = ({ dice, parts }: Muster) => dice.length * MEAN_FACE + sumOf(parts);

const fireOf = (muster: Muster) => Math.max(WASTED_POINTS, meanTotal(muster) - WASTED_POINTS);

const lossesOf = (muster: Muster, points: number) => Math.min(unitsIn(muster.force), points / FIGHTER_POINTS);

export function forecast(table: Table, front: Front): Forecast {
  if (whyMercsRefuse(table, front)) return { falls: 0, attackerLosses: 0, defenderLosses: 0 };
  const { attack, defence } = musters(table, front);
  const needed = Math.max(1, Math.max(FIGHTER_POINTS, toughness(defence)) / fireOf(attack) + OVERKILL);
  const lasts = Math.max(1, toughness(attack) / fireOf(defence));
  const exchanges = Math.min(needed, lasts);
  const margin = toughness(attack) - needed * fireOf(defence);
  return {
    falls: clamp(0.5 + margin / (2 * LUCK * Math.sqrt(needed)), 0, 1),
    attackerLosses: lossesOf(attack, exchanges * fireOf(defence)),
    defenderLosses: lossesOf(defence, exchanges * fireOf(attack)),
  };
}
