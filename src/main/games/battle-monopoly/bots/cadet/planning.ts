// What the cadet plans by: the rounds left, who pays rent, whom to hurt, and the cash to keep back.
import { sum } from '@engine/statistics';
import { ahead, spaceAt } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { REPAIR_PER_PIP } from '../../rules/abilities/sabotage';
import { LONGEST_ROLL } from '../../rules/dice';
import { netWorth } from '../../rules/ending/net-worth';
import { rivalsOf } from '../../rules/players';
import { ownerOf } from '../../rules/property/holdings';
import { dockingTaxOn, modifierOf, rentFor } from '../../rules/property/prices';
import { isTeammate } from '../common/deals';
import { mean } from '../common/scoring';

export const MEAN_FACE = 3.5;
export const MEAN_REPAIR = REPAIR_PER_PIP * MEAN_FACE;
/** Unlike the rules' `landingCharge`, it ignores Boba's exemption and the cards that cancel a Docking Tax. */
export function chargeAt(table: Table, id: CharacterId, space: number): number {
  const { kind } = spaceAt(space);
  if (kind === 'dockingTax') return dockingTaxOn(table, id);
  if (kind === 'bounty') return table.settings.bounty;
  if ((ownerOf(table, space) ?? id) === id) return 0;
  const { amount, timesDice = 0 } = rentFor(table, id, space);
  return amount + timesDice * 2 * MEAN_FACE;
}

/** It plans no further ahead than this many rounds. */
const HORIZON = 40;
/** The chance that one turn lands on a given space. */
const LANDING_RATE = 0.027;
const HOSTILITY = { enemy: 1, ally: 0.4, leader: 0.5 };

export const roundsLeft = ({ settings, round }: Table): number =>
  Math.min(HORIZON, (settings.roundLimit ?? Infinity) - round);

/** How often one player will land on a given space before the horizon. */
export const visitsLeft = (table: Table): number => roundsLeft(table) * LANDING_RATE;

/** The part of the printed rent that the owner's rivals pay there on average, by their sheets. */
export const payingShare = ({ players }: Table, owner: CharacterId, space: number): number =>
  mean(
    players
      .filter(({ id, isBankrupt }) => id !== owner && !isBankrupt)
      .map(({ id }) => modifierOf(id, space)?.rent ?? 1),
  );

export function isLeader(table: Table, id: CharacterId): boolean {
  const worth = netWorth(table, id);
  return rivalsOf(table, id).every((rival) => netWorth(table, rival.id) < worth);
}

/** How keen it is to hurt this rival: 1 for an ordinary enemy. */
export function hostility(table: Table, id: CharacterId, rival: CharacterId): number {
  if (isTeammate(table, id, rival)) return 0;
  const isEnemy = sideOf(id) !== sideOf(rival) || rivalsOf(table, id).length === 1;
  return (isEnemy ? HOSTILITY.enemy : HOSTILITY.ally) + (isLeader(table, rival) ? HOSTILITY.leader : 0);
}

/** The cash that it keeps back for cards, fines and bail, apart from the rents ahead. */
const POCKET_MONEY = 120;
/** Mortgages can cover the rest of a bad landing. */
const OF_WORST_CHARGE = 0.5;
const OF_ALL_CHARGES = 0.1;

function reserveOf(table: Table, { id, space }: Player): number {
  const charges = Array.from({ length: LONGEST_ROLL }, (_, step) => chargeAt(table, id, ahead(space, step + 1)));
  return POCKET_MONEY + OF_WORST_CHARGE * Math.max(...charges) + OF_ALL_CHARGES * sum(charges);
}

export const spareCash = (table: Table, player: Player): number => player.cash - reserveOf(table, player);
