// What a trade would do for each of its parties.
import type { Answers, Gains } from '@shared/battle-monopoly/aids';
import { groupOf, spaceAt } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { regionName, spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Table, type Trade } from '@shared/battle-monopoly/table';
import { klona } from 'klona/json';
import { netRent, rentCollected } from '../odds/rents';
import { handOver } from '../rules/drawing/decks';
import { partiesTo, type Party } from '../rules/money/trade-terms';
import { changeDeed, convertMercs, scratchTable, withDeeds } from '../rules/property/deeds';
import { hasMercsOn, owned, ownsAll, setOf } from '../rules/property/holdings';
import { interestDue } from '../rules/property/mortgages';

/** Rent leaps at the third fighter, so that is what a whole region is worth having for. */
const BUILT_UP = 3;

/** Only what bears on rent changes hands. */
function afterTrade(real: Table, trade: Trade): Table {
  const table = { ...scratchTable(real), players: klona(real.players) };
  for (const { id, other, gives } of partiesTo(trade)) {
    handOver(table, id, other, gives.cards);
    for (const space of gives.properties) changeDeed(table, space, { owner: other });
  }
  for (const { id, gets } of partiesTo(trade)) {
    for (const lot of gets.properties) {
      const region = groupOf(lot);
      if (region && ownsAll(table, id, setOf(lot)) && hasMercsOn(table, setOf(lot))) convertMercs(table, region);
    }
  }
  return table;
}

function setChange(before: Table, after: Table, id: CharacterId, set: readonly number[]): Gains['sets'][number] {
  const [first = 0] = set;
  const region = groupOf(first);
  const name = region
    ? regionName(before, region)
    : spaceAt(first).kind === 'starship'
      ? 'the starships'
      : 'the utilities';
  const change = { name, size: set.length, before: owned(before, id, set).length, after: owned(after, id, set).length };
  if (!region || change.after < set.length) return change;
  const built = withDeeds(after, set, { fighters: BUILT_UP, areMercs: false, isMortgaged: false, bills: [] });
  return { ...change, builtUp: { fighters: BUILT_UP, rent: rentCollected(built, id, set) } };
}

function gainsOf(before: Table, after: Table, { id, gives, gets }: Party): Gains {
  const sets = [...new Set([...gets.properties, ...gives.properties].map(setOf))];
  return {
    player: id,
    rent: netRent(after, id) - netRent(before, id),
    sets: sets.map((set) => setChange(before, after, id, set)).filter((set) => set.before !== set.after),
  };
}

function inWords(table: Table, { id, gives, gets }: Party, { sets }: Gains): string[] {
  const who = nameOf(id);
  const wholes = sets.flatMap(({ name, size, before, after }) =>
    before === size || after === size ? [`${who} ${after === size ? 'completes' : 'breaks up'} ${name}.`] : [],
  );
  const burdens = gets.properties.flatMap((space) => {
    const { bills, sabotage } = deedIn(table, space);
    return bills.length > 0 || sabotage
      ? [`${spaceName(table, space)} comes with ${sabotage ? 'its sabotage' : 'an unpaid bill'}.`]
      : [];
  });
  const interest = interestDue(table, gets.properties);
  const left = playerIn(table, id).cash - gives.cash + gets.cash - interest;
  return [
    ...wholes,
    ...burdens,
    `${who} ${interest > 0 ? `pays ${dollars(interest)} in mortgage interest and ` : ''}is left with ${dollars(left)}.`,
  ];
}

export function effectsOfTrade(table: Table, trade: Trade): Omit<Answers['trade'], 'problem'> {
  const after = afterTrade(table, trade);
  const parties = partiesTo(trade).map((party) => ({ party, gains: gainsOf(table, after, party) }));
  return {
    consequences: parties.flatMap(({ party, gains }) => inWords(table, party, gains)),
    gains: parties.map(({ gains }) => gains),
  };
}
