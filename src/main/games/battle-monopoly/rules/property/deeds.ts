// Changes to what lies on the spaces.
import { isWatched } from '@engine/watching';
import { LOTS, REGIONS, type Region } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { regionName } from '@shared/battle-monopoly/edition';
import { deedIn, type Deed, type Table } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { announce, note, type Play } from '../state';
import { forceOn, hasMercsOn, isBroken, lotsLostIn, ownsAll, ownsAny, regionInWords, type Unit } from './holdings';

export const BARE_DEED: Deed = {
  owner: null,
  isMortgaged: false,
  fighters: 0,
  areMercs: false,
  capitals: 0,
  bills: [],
  sabotage: null,
  claim: null,
  meet: null,
};

/** Deeds are replaced and never changed, so copies of the table and past events can share them. */
export function changeDeed(table: Table, space: number, change: Partial<Deed>): void {
  const deed = { ...deedIn(table, space), ...change };
  table.deeds[space] = deed.fighters === 0 && deed.areMercs ? { ...deed, areMercs: false } : deed;
}

/** A copy whose deeds may be changed, to try something out. It shares all else with the real table. */
export const scratchTable = (table: Table): Table => ({ ...table, deeds: table.deeds.slice() });

/** The table as it would be with this change to each of these deeds. */
export function withDeeds(real: Table, spaces: readonly number[], change: Partial<Deed>): Table {
  const table = scratchTable(real);
  for (const space of spaces) changeDeed(table, space, change);
  return table;
}

export function logDeeds(play: Play, spaces: number[], player: CharacterId | null, rule: RuleId, text = ''): void {
  if (!isWatched(play)) return;
  const deeds: Record<string, Deed> = {};
  for (const space of spaces) deeds[space] = deedIn(play.table, space);
  announce(play, { type: 'deedsChanged', deeds, rule, text, ...(player && { player }) });
}

/** BR-5: it loses its mortgage, bills and sabotage. */
export function returnToBank(table: Table, space: number): void {
  changeDeed(table, space, { ...BARE_DEED, meet: deedIn(table, space).meet });
}

/** BR-56: gaining an owner clears an unowned starship's sabotage. */
export function takeFromBank(table: Table, space: number, owner: CharacterId): void {
  changeDeed(table, space, { owner, claim: null, sabotage: null });
}

/** Deals units one at a time over lots, in the order given. */
export function evenShares(lots: readonly number[], amount: number): number[] {
  return lots.map((_, place) => Math.ceil((amount - place) / lots.length) || 0);
}

export function spreadUnits(table: Table, lots: readonly number[], unit: Unit): void {
  const shares = evenShares(lots, forceOn(table, lots)[unit]);
  const areMercs = hasMercsOn(table, lots);
  lots.forEach((lot, place) => changeDeed(table, lot, { [unit]: shares[place], areMercs }));
}

/** BR-34: in a region that is now whole they become regulars, dealt from the highest lot down. */
export function convertMercs(table: Table, region: Region): void {
  for (const lot of LOTS[region]) changeDeed(table, lot, { areMercs: false });
  spreadUnits(table, LOTS[region].toReversed(), 'fighters');
}

/** What follows from a change of owners: broken regions mend (BR-65), and mercs convert outside a battle (BR-34). */
export function reviewRegions(play: Play): void {
  const { table } = play;
  for (const player of table.players) {
    for (const region of REGIONS) {
      const lots = LOTS[region];
      if (isBroken(table, player.id, region)) {
        const lost = lotsLostIn(player, region);
        const isRegained = ownsAll(table, player.id, lost);
        if (isRegained)
          note(play, player.id, 'BR-65', `${nameOf(player.id)}'s ${regionName(table, region)} is no longer broken.`);
        if (isRegained || !ownsAny(table, player.id, lots))
          player.lostLots = player.lostLots.filter((lot) => !lost.includes(lot));
      }
      if (!table.battle && ownsAll(table, player.id, lots) && hasMercsOn(table, lots)) {
        convertMercs(table, region);
        const text = `${nameOf(player.id)} now owns all of ${regionInWords(table, region)}, so the mercs there became regular fighters and spread out.`;
        logDeeds(play, lots, player.id, 'BR-34', text);
      }
    }
  }
}
