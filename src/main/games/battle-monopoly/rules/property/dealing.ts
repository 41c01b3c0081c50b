// BR-102: the deeds that are dealt out before the first round.
import { randomBelow, shuffled } from '@engine/chance';
import { LOTS, PROPERTIES, REGIONS } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { spaceNames } from '@shared/battle-monopoly/edition';
import { listed } from '@shared/words';
import { propertyWorth } from '../ending/net-worth';
import { transfer } from '../money/cash';
import type { Play } from '../state';
import { logDeeds, takeFromBank } from './deeds';

const RULE = 'BR-102';

/** Neighbours on the board, which are nearest in worth. The two small regions are dealt only to seven or eight. */
function regionsFor({ table: { players }, secrets: { chance } }: Play): number[][] {
  const large = REGIONS.filter((region) => LOTS[region].length > 2);
  const pool = players.length > large.length ? REGIONS : large;
  const first = randomBelow(chance, pool.length - players.length + 1);
  return shuffled(chance, pool.slice(first, first + players.length)).map((region) => LOTS[region]);
}

export function dealDeeds(play: Play): void {
  const { table, secrets } = play;
  const { players, settings } = table;
  const regions = settings.dealtRegion ? regionsFor(play) : [];
  const rest = PROPERTIES.filter((space) => !regions.flat().includes(space));
  const pile = shuffled(secrets.chance, rest);
  const each = Math.min(settings.dealtDeeds, Math.floor(pile.length / players.length));
  const hands = players.map(({ id }, seat) => {
    const spaces = [...(regions[seat] ?? []), ...pile.splice(0, each)];
    return { id, spaces, worth: propertyWorth(table, spaces) };
  });
  const best = Math.max(...hands.map(({ worth }) => worth));
  for (const { id, spaces, worth } of hands) {
    for (const space of spaces) takeFromBank(table, space, id);
    logDeeds(play, spaces, id, RULE, `${nameOf(id)} was dealt ${listed(spaceNames(table, spaces))}.`);
    transfer(play, 'bank', id, best - worth, RULE, 'to match the dearest hand');
  }
}
