// A character sheet as it stands now.
import type { Sheet } from '@shared/battle-monopoly/aids';
import { ALIGNMENT_NAMES, PROPERTIES, REGIONS, type Alignment } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { regionName, reworded, spaceNames } from '@shared/battle-monopoly/edition';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { count, listed } from '@shared/words';
import { battleBonusParts } from '../rules/battle/musters';
import { netWorthParts } from '../rules/ending/net-worth';
import { TRAINING_GAIN, gainInWords } from '../rules/fights/growth';
import { against, strengthOf } from '../rules/fights/strength';
import { diceChoiceInWords, territoryFor } from '../rules/movement/territory';
import { brokenBans, isBroken, lotsLostIn, ownerOf } from '../rules/property/holdings';
import { priceFor, rentFor } from '../rules/property/prices';

export function conditionsOf(table: Table, player: Player): Sheet['conditions'] {
  const { id, jail, lostTurns } = player;
  const conditions: [holds: unknown, label: string, text: string][] = [
    [jail && !jail.isCaptive, 'In Jail', 'Out by bail, a jail card or doubles, and on bail after a third try.'],
    [jail?.isCaptive, 'Captive', 'In Jail with no bail, for three turns or until a Rebel lands on Jail.'],
    [player.frozen, 'Frozen', reworded(table, "In carbonite until another Rebel lands on or passes Jabba's Palace.")],
    [lostTurns, `Loses ${count(lostTurns, 'turn')}`, 'Still collects rent and defends.'],
    [player.training, 'Training', `Gains ${gainInWords(TRAINING_GAIN)} once no lost turn is left.`],
    [player.isHunted, 'Wanted', 'Until passing or landing on Go.'],
    [player.isCrackedDown, reworded(table, 'Crack Down'), 'Moves one space a turn until landing on a Rebel space.'],
    [player.isBoggedDown, 'Bogged down', reworded(table, 'Slowed until he leaves the Death Star.')],
    [player.isStuckInMuck, 'In the muck', 'Rolls one die next turn.'],
    ...REGIONS.filter((region) => isBroken(table, id, region)).map((region): [boolean, string, string] => [
      true,
      `${regionName(table, region)} broken`,
      `No ${brokenBans(table)} until regaining ${listed(spaceNames(table, lotsLostIn(player, region)))}.`,
    ]),
  ];
  return player.isBankrupt ? [] : conditions.filter(([holds]) => holds).map(([, label, text]) => ({ label, text }));
}

function territoryInWords({ settings }: Table, id: CharacterId, alignment: Alignment): string {
  const { kind, dice, adventure } = territoryFor(id, alignment);
  const name = `${ALIGNMENT_NAMES[alignment]} territory`;
  if (kind === 'neutral') return `${name}.`;
  const leaving = `${dice.length > 1 ? 'may leave' : 'leaves'} on ${diceChoiceInWords(dice)}`;
  return `${name}: ${nameOf(id)} ${settings.adventures ? `${adventure} draw an Adventure here, and ` : ''}${leaving}.`;
}

export function sheetOf(table: Table, player: Player): Sheet {
  const { id } = player;
  const quote = (space: number) => ({
    price: priceFor(table, id, space),
    rent: (ownerOf(table, space) ?? id) === id ? null : rentFor(table, id, space),
  });
  return {
    attack: strengthOf(table, id, 'attack', against.nobody).parts,
    defense: strengthOf(table, id, 'defense', against.nobody).parts,
    battleBonus: battleBonusParts(table, id),
    netWorth: netWorthParts(table, id),
    conditions: conditionsOf(table, player),
    quotes: Object.fromEntries(PROPERTIES.map((space) => [space, quote(space)])),
    territory: {
      rebels: territoryInWords(table, id, 'rebels'),
      imperials: territoryInWords(table, id, 'imperials'),
      neutral: territoryInWords(table, id, 'neutral'),
    },
  };
}
