// BM-70 and BR-82: a lot with an unpaid bill earns no rent.
import { gather } from '@engine/memory';
import { sum } from '@engine/statistics';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceNames } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { listed } from '@shared/words';
import type { Frame, FrameOf } from '../frames';
import { paying } from '../money/cash';
import { shortOf } from '../players';
import { decline, offerUnless, type Entry, type Prompt } from '../prompt';
import { noting, type Play } from '../state';
import { managementSections } from '../turn/management';
import { changeDeed, logDeeds } from './deeds';
import { owned } from './holdings';

/** Gives the question that its owner must now answer. */
export function issueBill(play: Play, player: CharacterId, lots: number[], amount: number): Frame {
  const bill = ++play.table.billsIssued;
  for (const lot of lots) changeDeed(play.table, lot, { bills: [...deedIn(play.table, lot).bills, { bill, amount }] });
  logDeeds(play, lots, player, 'BR-82');
  return { type: 'bill', player, bill };
}

const shareOf = (table: Table, lot: number, bill: number) =>
  deedIn(table, lot).bills.find((share) => share.bill === bill)?.amount ?? 0;

const billedLots = (table: Table, id: CharacterId, bill: number) =>
  owned(table, id).filter((lot) => shareOf(table, lot, bill) > 0);

function billEntry(table: Table, player: Player, bill: number): Entry[] {
  const lots = billedLots(table, player.id, bill);
  const [space] = lots;
  if (space === undefined) return [];
  const amount = sum(lots.map((lot) => shareOf(table, lot, bill)));
  const names = listed(spaceNames(table, lots));
  const option = {
    id: `bill:${bill}`,
    verb: 'payBill',
    label: `Pay the ${dollars(amount)} bill`,
    detail: `No rent is due at ${names} until you do.`,
    space,
    cash: -amount,
  } as const;
  return [
    offerUnless(shortOf(player, amount, 'BR-82'), option, [
      paying(player.id, amount, 'BR-82', `to settle the bill for ${names}`),
      { type: 'clearBill', player: player.id, bill },
    ]),
  ];
}

export function billEntries(table: Table, player: Player): Entry[] {
  const shares = gather(owned(table, player.id), (lot) => deedIn(table, lot).bills);
  return gather([...new Set(shares.map(({ bill }) => bill))], (bill) => billEntry(table, player, bill));
}

export function billPrompt({ table }: Play, frame: FrameOf<'bill'>): Prompt {
  const { player, bill } = frame;
  const paying = billEntry(table, playerIn(table, player), bill);
  const unpaid = `${nameOf(player)} left the bill unpaid, so no rent is due at ${listed(spaceNames(table, billedLots(table, player, bill)))}.`;
  return {
    seat: player,
    kind: 'bill',
    rule: 'BR-82',
    prompt: 'A bill for the damage',
    hint: 'You can also pay it at the start of a later turn.',
    cards: table.drawn,
    // The lots may have been traded away since it was first asked.
    entries: paying.length > 0 ? [...paying, decline('Leave it unpaid', [noting(player, 'BR-82', unpaid)])] : [],
    sections: paying.length > 0 ? managementSections(table, frame) : [],
  };
}

export function clearBill(play: Play, { player, bill }: FrameOf<'clearBill'>): void {
  const { table } = play;
  const lots = billedLots(table, player, bill);
  for (const lot of lots)
    changeDeed(table, lot, { bills: deedIn(table, lot).bills.filter((share) => share.bill !== bill) });
  logDeeds(play, lots, player, 'BR-82');
}
