// What property is worth: its deeds, and what they do to colour sets.
import { sum } from '@engine/statistics';
import { groupOf, spaceAt } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { billedOn, deedIn, type Table } from '@shared/battle-monopoly/table';
import { changeDeed, scratchTable } from '../../rules/property/deeds';
import { owned, ownerOf, setOf } from '../../rules/property/holdings';
import { capitalRent, interestOn } from '../../rules/property/prices';
import { MEAN_REPAIR, payingShare, roundsLeft } from './planning';

/** A whole region is worth this part of its top rents, over its deeds. */
const SET_PREMIUM = 0.45;
/** A region that no rival pays rent in is still a base for a fleet. */
const LEAST_PAYING_SHARE = 0.4;
/** Scales the premium for part of a region, by whether the bank still has the rest. */
const PART_SET = { open: 1, blocked: 0.6 };
/** One lot of three is worth little, and two a good deal. */
const PART_SET_POWER = 3;
/** By how many are held. Docking Tax eats what the first two starships earn. */
const STARSHIP_PREMIUMS = [0, 0, 0, 100, 300];
const UTILITY_PREMIUMS = [0, 0, 60];
/** What a dollar of a rival's premium costs. It is below 1, or no trade could suit both parties. */
const RIVALRY = 0.6;
/** A new set needs this many rounds to pay in full. */
const PAYBACK_ROUNDS = 15;

/** New owners by space. Null is the bank. */
export type Handover = Map<number, CharacterId | null>;

export const handover = (spaces: readonly number[], to: CharacterId | null): Handover =>
  new Map(spaces.map((space) => [space, to]));

function handedOver(real: Table, changes: Handover): Table {
  const table = scratchTable(real);
  for (const [space, owner] of changes) changeDeed(table, space, { owner });
  return table;
}

function deedWorth(table: Table, space: number): number {
  const deed = deedIn(table, space);
  const { isMortgaged, sabotage } = deed;
  const lifting = isMortgaged ? mortgageValue(table, space) + interestOn(table, space) : 0;
  const repair = sabotage === 'untilRepaired' ? MEAN_REPAIR : 0;
  return priceOf(table, space) - lifting - repair - billedOn(deed);
}

function premium(table: Table, id: CharacterId, set: readonly number[]): number {
  const held = owned(table, id, set);
  const [first] = held;
  if (first === undefined) return 0;
  if (!groupOf(first))
    return (spaceAt(first).kind === 'starship' ? STARSHIP_PREMIUMS : UTILITY_PREMIUMS)[held.length] ?? 0;

  const topRent = (lot: number) => capitalRent(table, lot) * Math.max(LEAST_PAYING_SHARE, payingShare(table, id, lot));
  const whole = SET_PREMIUM * sum(set.map(topRent));
  if (held.length === set.length) return whole;
  const isOpen = set.every((lot) => (ownerOf(table, lot) ?? id) === id);
  return whole * (held.length / set.length) ** PART_SET_POWER * (isOpen ? PART_SET.open : PART_SET.blocked);
}

export interface Change {
  deeds: number;
  /** The player's own premiums. */
  sets: number;
  /** Less a part of the rivals'. */
  standing: number;
}

/** Each figure is a difference between two valuations of the board, so undoing a handover undoes it exactly. */
export function changeFor(table: Table, id: CharacterId, changes: Handover): Change {
  const touched = [...new Set([...changes.keys()].map(setOf))];
  const after = handedOver(table, changes);
  const rise = (worth: (board: Table, set: readonly number[]) => number) =>
    sum(touched.map((set) => worth(after, set) - worth(table, set)));
  const sets = rise((board, set) => premium(board, id, set));
  const rivalSets = rise((board, set) => {
    const owners = new Set(set.map((space) => ownerOf(board, space)));
    return sum([...owners].map((owner) => (owner && owner !== id ? premium(board, owner, set) : 0)));
  });
  return {
    deeds: rise((board, set) => sum(owned(board, id, set).map((space) => deedWorth(board, space)))),
    sets,
    standing: sets - RIVALRY * rivalSets,
  };
}

/** Premiums fade as a round limit nears, since only deeds count then. */
export const timeFactor = (table: Table): number => Math.min(1, roundsLeft(table) / PAYBACK_ROUNDS);

export function worthOfGaining(table: Table, id: CharacterId, space: number): number {
  const { deeds, standing } = changeFor(table, id, handover([space], id));
  return deeds + standing * timeFactor(table);
}

export function worthOfLosing(table: Table, id: CharacterId, spaces: readonly number[]): number {
  const { deeds, sets } = changeFor(table, id, handover(spaces, null));
  return -(deeds + sets * timeFactor(table));
}
