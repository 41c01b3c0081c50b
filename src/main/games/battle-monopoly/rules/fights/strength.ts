// What a character adds to a die in a fight (BM-28, BM-62, BR-37, BR-38).
import { gather } from '@engine/memory';
import { spaceAt } from '@shared/battle-monopoly/board';
import {
  ABILITIES,
  CHARACTERS,
  hasAbility,
  nameOf,
  sideOf,
  type Ability,
  type CharacterId,
} from '@shared/battle-monopoly/characters';
import type { Contender } from '@shared/battle-monopoly/decision';
import { spaceName, titleOf } from '@shared/battle-monopoly/edition';
import { playerIn, type Player, type Table } from '@shared/battle-monopoly/table';
import type { Part } from '@shared/parts';
import type { Side } from '@shared/play';
import { itemCard } from '../drawing/belongings';
import { ownTurn, shareRegion, stillIn } from '../players';
import { ownerOf } from '../property/holdings';

export type Stat = 'attack' | 'defense';

export interface Opposition {
  player: CharacterId | null;
  /** A player's side, or a side Encounter's. */
  side: Side | null;
  /** Close weapons work. */
  isClose: boolean;
  /** It is fought by the rules of character combat, where home ground counts (BM-28). */
  isCombat: boolean;
}

export interface Combatant extends Contender {
  player: CharacterId | null;
  /** The passive abilities among its parts. */
  abilities: Ability[];
}

export const against = {
  nobody: { player: null, side: null, isClose: false, isCombat: false } satisfies Opposition,
  jabba: { player: null, side: null, isClose: true, isCombat: false } satisfies Opposition,
  card: (side: Side | null): Opposition => ({ player: null, side, isClose: true, isCombat: true }),
  player: (table: Table, id: CharacterId, other: CharacterId): Opposition => ({
    player: other,
    side: sideOf(other),
    isClose: playerIn(table, id).space === playerIn(table, other).space,
    isCombat: true,
  }),
};

const best = (parts: Part[]) => parts.toSorted((one, other) => other.amount - one.amount).slice(0, 1);

function itemParts(table: Table, player: Player, stat: Stat, isClose: boolean): Part[] {
  if (player.items.length === 0) return [];
  const usable = player.items
    .map((card) => ({ card, item: itemCard(card) }))
    .filter(({ item }) => item[stat] && (isClose || !item.isClose) && (item.onlyFor ?? player.id) === player.id);
  // With `bestItemOnly`, a BodyGuard counts beside the best armour.
  return gather([usable.filter(({ item }) => !item.power), usable.filter(({ item }) => item.power)], (items) => {
    const parts = items.map(({ card, item }) => ({ label: titleOf(table, card, item.title), amount: item[stat] ?? 0 }));
    return table.settings.bestItemOnly ? best(parts) : parts;
  });
}

function passiveBonuses(
  table: Table,
  player: Player,
  stat: Stat,
  { player: enemy, side }: Opposition,
): [Ability, number][] {
  const luke = stillIn(table, 'luke');
  // Outside her own turn she is only defending against him.
  const attacksLuke = enemy === 'luke' && ownTurn(table, player.id) !== null;
  const bonuses: [Ability, number][] = [
    ['another', stat === 'attack' && !attacksLuke && luke && shareRegion(player, luke) ? 1 : 0],
    ['imperialScum', side === 'imperials' ? 1 : 0],
    ['rebelScum', enemy === 'han' || enemy === 'chewie' ? 2 : side === 'rebels' ? 1 : 0],
  ];
  return bonuses.filter(([ability, amount]) => amount > 0 && hasAbility(player.id, ability));
}

export function strengthOf(table: Table, id: CharacterId, stat: Stat, opposition: Opposition): Combatant {
  const player = playerIn(table, id);
  const gained = stat === 'attack' ? player.attackGain : player.defenseGain;
  const passives = passiveBonuses(table, player, stat, opposition);
  const parts = [
    { label: stat === 'attack' ? 'ATT' : 'DEF', amount: CHARACTERS[id][stat] },
    ...(gained > 0 ? [{ label: 'gained', amount: gained }] : []),
    ...itemParts(table, player, stat, opposition.isClose),
    ...passives.map(([ability, amount]) => ({ label: ABILITIES[ability][0], amount })),
    ...(opposition.isCombat && ownerOf(table, player.space) === id ? [{ label: 'on own property', amount: 1 }] : []),
  ];
  return { label: nameOf(id), player: id, dice: ['die'], parts, abilities: passives.map(([ability]) => ability) };
}

export const attackAgainst = (table: Table, id: CharacterId, other: CharacterId): Combatant =>
  strengthOf(table, id, 'attack', against.player(table, id, other));

export const cardOpponent = (label: string, attack: number): Combatant => ({
  label,
  player: null,
  dice: ['die'],
  parts: [{ label: 'ATT', amount: attack }],
  abilities: [],
});

export const withParts = (combatant: Combatant, more: Part[]): Combatant => ({
  ...combatant,
  parts: [...combatant.parts, ...more],
});

export const shipPart = (table: Table, ship: number): Part => ({
  label: spaceName(table, ship),
  amount: spaceAt(ship).shipBonus,
});

/** BM-30, BR-41. */
export const sameSideParts = (table: Table, attacker: CharacterId, target: CharacterId): Part[] =>
  table.settings.sameSidePenalty && sideOf(attacker) === sideOf(target)
    ? [{ label: 'against own side', amount: -2 }]
    : [];
