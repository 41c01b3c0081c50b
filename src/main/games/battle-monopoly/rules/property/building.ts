// Buying and selling fighters, capital ships and mercs (MB-8, MB-9, BM-17 to BM-22, BR-29 to BR-32).
import { LOTS, REGIONS, groupOf, type Region } from '@shared/battle-monopoly/board';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { buildCost, regionName, spaceName, spaceNames } from '@shared/battle-monopoly/edition';
import { BASE_FIGHTERS, MERC_PREMIUM, RESALE_SHARE } from '@shared/battle-monopoly/figures';
import { UNIT_NAMES, dollars, multipleInWords, numberInWords } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Player, type Table } from '@shared/battle-monopoly/table';
import type { Reason } from '@shared/play';
import { listed } from '@shared/words';
import type { FrameOf } from '../frames';
import { transfer } from '../money/cash';
import { shortOf } from '../players';
import { offerUnless, type Entry } from '../prompt';
import { note, type Play } from '../state';
import { changeDeed, logDeeds } from './deeds';
import {
  UNITS,
  forceOn,
  isBroken,
  lotsLostIn,
  lotsOwned,
  ownsAll,
  regionBarringUnits,
  regionInWords,
  type Unit,
} from './holdings';
import { mercPayback } from './merc-payback';

export const resaleValue = (table: Table, lot: number): number => Math.floor(buildCost(table, lot) * RESALE_SHARE);

function isMercLot(table: Table, id: CharacterId, lot: number): boolean {
  const region = groupOf(lot);
  return table.settings.mercs && region !== null && !ownsAll(table, id, LOTS[region]);
}

export const unitPrice = (table: Table, id: CharacterId, lot: number): number =>
  buildCost(table, lot) * (isMercLot(table, id, lot) ? MERC_PREMIUM : 1);

const unitName = (id: CharacterId, unit: Unit, isMerc: boolean) =>
  unit === 'capitals' ? UNIT_NAMES[sideOf(id)].capitals : isMerc ? 'merc' : 'fighter';

function whyBroken(table: Table, id: CharacterId, region: Region): Reason | null {
  const broken = regionBarringUnits(table, id, region);
  if (!broken) return null;
  const lost = listed(spaceNames(table, lotsLostIn(playerIn(table, id), broken)));
  return { reason: `${regionName(table, broken)} is broken until you regain ${lost}.`, rule: 'BR-65' };
}

function whyNotBuild(table: Table, id: CharacterId, region: Region, lot: number, unit: Unit): Reason | null {
  const lots = LOTS[region];
  const here = deedIn(table, lot)[unit];
  if (!ownsAll(table, id, lots)) {
    if (unit === 'capitals')
      return { reason: `A capital ship needs all of ${regionInWords(table, region)}.`, rule: 'MB-8' };
    if (table.isBlackMarketOpen) return null;
    return { reason: 'The Black Market opens when someone buys the first regular fighter.', rule: 'BR-32' };
  }
  if (!table.settings.beyondBase && here >= (unit === 'fighters' ? BASE_FIGHTERS : 1)) {
    const most = unit === 'fighters' ? `${numberInWords(BASE_FIGHTERS)} fighters` : 'one capital ship';
    return { reason: `A lot holds at most ${most}.`, rule: 'BR-30' };
  }
  if (unit === 'capitals' && lots.some((other) => deedIn(table, other).fighters < BASE_FIGHTERS)) {
    const needed = `${numberInWords(BASE_FIGHTERS)} fighters on every lot of ${regionInWords(table, region)}`;
    return { reason: `A capital ship needs ${needed}.`, rule: 'BR-30' };
  }
  const emptier = lots.find((other) => deedIn(table, other)[unit] < here);
  return emptier === undefined
    ? null
    : { reason: `Build evenly: ${spaceName(table, emptier)} has fewer.`, rule: 'BR-30' };
}

interface Bans {
  broken: Reason | null;
  mortgaged: string | null;
}

/** `banned` is why the player can buy no unit at all in this region. */
function buildEntry(table: Table, player: Player, region: Region, space: number, unit: Unit, banned: Bans): Entry {
  const { id } = player;
  const isMerc = isMercLot(table, id, space);
  const cost = unitPrice(table, id, space);
  const verb = unit === 'capitals' ? 'buildCapital' : isMerc ? 'hireMerc' : 'buildFighter';
  const isHire = verb === 'hireMerc';
  const why =
    banned.broken ??
    (banned.mortgaged ? { reason: banned.mortgaged, rule: isHire ? 'BR-32' : 'MB-8' } : null) ??
    whyNotBuild(table, id, region, space, unit);
  const option: MonopolyOption = {
    id: `${verb}:${space}`,
    verb,
    label: `${isHire ? 'Hire' : 'Build'} a ${unitName(id, unit, isMerc)} at ${spaceName(table, space)}`,
    space,
    cash: -(unit === 'capitals' ? buildCost(table, space) : cost),
  };
  if (isHire && !why) Object.assign(option, mercPayback(table, id, space, cost));
  return offerUnless(why ?? shortOf(player, cost, isHire ? 'BM-20' : 'MB-8'), option, [
    { type: 'addUnit', player: id, space, unit },
  ]);
}

export function buildEntries(table: Table, id: CharacterId): Entry[] {
  const player = playerIn(table, id);
  const entries: Entry[] = [];
  for (const region of REGIONS) {
    const lots = lotsOwned(table, id, region);
    if (lots.length === 0) continue;
    // BR-105. A broken region stays on the list, to say why it is barred.
    if (!table.settings.mercs && !ownsAll(table, id, LOTS[region]) && !isBroken(table, id, region)) continue;
    const lot = lots.find((own) => deedIn(table, own).isMortgaged);
    const mortgaged = lot === undefined ? null : `${spaceName(table, lot)} is mortgaged.`;
    const banned = { broken: whyBroken(table, id, region), mortgaged };
    for (const space of lots)
      for (const unit of UNITS) entries.push(buildEntry(table, player, region, space, unit, banned));
  }
  return entries;
}

/** For a lot that holds such a unit. */
function whyNotSell(table: Table, lots: readonly number[], lot: number, unit: Unit): Reason | null {
  const deed = deedIn(table, lot);
  if (deed.areMercs) return null;
  if (unit === 'fighters' && forceOn(table, lots).capitals > 0)
    return { reason: "The region's capital ships must be sold first.", rule: 'BR-30' };
  const fuller = lots.find((other) => deedIn(table, other)[unit] > deed[unit]);
  return fuller === undefined ? null : { reason: `Sell evenly: ${spaceName(table, fuller)} has more.`, rule: 'BR-30' };
}

function sellEntry(table: Table, id: CharacterId, region: Region, space: number, unit: Unit): Entry {
  const verb = unit === 'capitals' ? 'sellCapital' : 'sellFighter';
  const label = `Sell a ${unitName(id, unit, deedIn(table, space).areMercs)} from ${spaceName(table, space)}`;
  return offerUnless(
    whyNotSell(table, lotsOwned(table, id, region), space, unit),
    { id: `${verb}:${space}`, verb, label, space, cash: resaleValue(table, space) },
    [{ type: 'sellUnit', player: id, space, unit }],
  );
}

export function sellEntries(table: Table, id: CharacterId): Entry[] {
  const entries: Entry[] = [];
  for (const region of REGIONS) {
    for (const space of LOTS[region]) {
      const deed = deedIn(table, space);
      if (deed.owner !== id) continue;
      for (const unit of UNITS) if (deed[unit] > 0) entries.push(sellEntry(table, id, region, space, unit));
    }
  }
  return entries;
}

export function addUnit(play: Play, { player, space, unit }: FrameOf<'addUnit'>): void {
  const { table } = play;
  const [isMerc, cost] = [isMercLot(table, player, space), unitPrice(table, player, space)];
  const rule = isMerc ? 'BM-20' : unit === 'capitals' ? 'BM-18' : 'MB-8';
  transfer(play, player, 'bank', cost, rule);
  changeDeed(table, space, { [unit]: deedIn(table, space)[unit] + 1, areMercs: isMerc });
  const bought = `${isMerc ? 'hired' : 'built'} a ${unitName(player, unit, isMerc)} at ${spaceName(table, space)}`;
  logDeeds(play, [space], player, rule, `${nameOf(player)} ${bought} for ${dollars(cost)}.`);
  if (table.isBlackMarketOpen || !table.settings.mercs) return;
  table.isBlackMarketOpen = true;
  const hiring = `anyone who owns part of a region may now hire mercs there, at ${multipleInWords(MERC_PREMIUM)} the price`;
  note(play, null, 'BM-19', `The Black Market is open: ${hiring}.`);
}

export function sellUnit(play: Play, { player, space, unit }: FrameOf<'sellUnit'>): void {
  const deed = deedIn(play.table, space);
  changeDeed(play.table, space, { [unit]: deed[unit] - 1 });
  transfer(play, 'bank', player, resaleValue(play.table, space), 'MB-9');
  const sold = `a ${unitName(player, unit, deed.areMercs)} from ${spaceName(play.table, space)}`;
  logDeeds(
    play,
    [space],
    player,
    'MB-9',
    `${nameOf(player)} sold ${sold} for ${dollars(resaleValue(play.table, space))}.`,
  );
}
