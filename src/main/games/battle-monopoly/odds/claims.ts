// BR-69: the exact chance of landing on a claim before it lapses, for a player who makes every choice to that end.
// It counts dice, doubles, jumps, the Falcon's die and vehicles. It leaves out cards, fights and the blockade.
import { remembered } from '@engine/memory';
import { sum } from '@engine/statistics';
import { AT, LOTS, ahead } from '@shared/battle-monopoly/board';
import { abilitiesIn } from '@shared/battle-monopoly/systems';
import { deedIn, playerIn, type Player, type Table, type Turn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { trapAt } from '../rules/abilities/traps';
import { FACES, isDouble } from '../rules/dice';
import { lastRound } from '../rules/ending/finishing-time';
import { hasFalconDie } from '../rules/movement/roll-changes';
import { isThirdDoubleNext } from '../rules/movement/rolling';
import { canMove, wayEntries } from '../rules/movement/ways';
import { currentTurn, ownTurn } from '../rules/players';
import { withDeeds } from '../rules/property/deeds';
import { isImperialOwned } from '../rules/property/holdings';
import { rollsOf } from './totals';

const mean = (chances: number[]) => sum(chances) / chances.length;

/** The chance by each way of making the next move, under its option's id. A prisoner is taken to have paid bail. */
function chancesByWay(table: Table, player: Player, target: number): Record<string, number> {
  const turn = currentTurn(table);
  const known = new Map<number, number>();

  function movingOnFrom(space: number): number {
    if (space === AT.goToJail || trapAt(table, player.id, space)) return 0;
    const isBoggedDown =
      abilitiesIn(table.settings, player.id).includes('boggedDown') &&
      LOTS.deathStar.includes(space) &&
      isImperialOwned(table, space);
    const later = { ...table, turn: { ...turn, doubles: turn.doubles + 1 } };
    return bestChance(later, { ...player, space, isBoggedDown }, target);
  }

  function afterRolling(dice: number[]): number {
    if (isDouble(dice) && isThirdDoubleNext(table)) return 0;
    if (dice.every((face) => face === 6) && isDouble(dice)) return 1;
    const landing = (extra: number) => {
      const space = ahead(player.space, sum(dice) + extra);
      if (space === target) return 1;
      return isDouble(dice) ? remembered(known, space, () => movingOnFrom(space)) : 0;
    };
    return Math.max(landing(0), hasFalconDie(table, player.id) ? mean(FACES.map(landing)) : 0);
  }

  return Object.fromEntries(
    wayEntries(table, { ...player, jail: null }).map(({ id, dice, space }) => [
      id,
      dice ? mean(rollsOf(dice).map(afterRolling)) : Number(space === target),
    ]),
  );
}

const bestChance = (table: Table, player: Player, target: number) =>
  Math.max(...Object.values(chancesByWay(table, player, target)));

/** As the player stands now, in the next turn that he is due. */
function chanceNextTurn(table: Table, player: Player, target: number): number {
  if (player.lostTurns > 0 || player.frozen || !canMove(player)) return 0;
  const { id, space, isStuckInMuck } = player;
  const turn: Turn = { ...currentTurn(table), player: id, startSpace: space, isStuckInMuck, doubles: 0 };
  return bestChance({ ...table, turn }, player, target);
}

/** Nobody has a next turn after the last round. */
const hasTurnToCome = (table: Table, { id }: Player) => lastRound(table) > table.round || table.queue.includes(id);

/** For the player whose turn it is, if he should win this property in battle. Standing on it, he takes it at once. */
export function chanceIfWon(table: Table, target: number): number {
  const player = playerIn(table, currentTurn(table).player);
  if (player.space === target) return 1;
  return hasTurnToCome(table, player) ? chanceNextTurn(withDeeds(table, [target], { owner: null }), player, target) : 0;
}

/** For a claim that stands. It is null between turns, and while the claimant's token is on its way. */
export function chanceOfClaim(view: View, target: number): number | null {
  const { claim } = deedIn(view, target);
  const [id] = claim?.binds ?? [];
  if (!claim || !id || !view.turn) return null;
  const [player, turn] = [playerIn(view, id), ownTurn(view, id)];
  if (!turn || claim.isFresh) return hasTurnToCome(view, player) ? chanceNextTurn(view, player, target) : 0;
  if (view.phase === 'movement' && turn.move && !turn.move.landing) return null;
  const movesAgain = view.phase === 'preMove' ? canMove(player) : turn.rollsAgain;
  return movesAgain && !turn.isCutShort ? bestChance(view, player, target) : 0;
}

/** For a way to move that is on offer to the claimant. Trying for doubles in Jail is not weighed. */
export const chanceByWay = (table: Table, player: Player, target: number, option: string): number | undefined =>
  chancesByWay(table, player, target)[option];
