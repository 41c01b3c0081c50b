// News of money and property.
import { LOTS, REGIONS, groupOf } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { regionName, spaceName, spaceNames } from '@shared/battle-monopoly/edition';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { highestBid } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, type Account, type Goods } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { capitalised, count, listed } from '@shared/words';
import { ofType } from '../../../ui/log-lines';
import { names, plays, spacesIn, you, type News, type Of, type Reader } from './reader';

const isPlayer = (account: Account): account is CharacterId => account !== 'bank' && account !== 'pot';
const groups = <Item>(items: Item[], keyOf: (item: Item) => string) =>
  [...Map.groupBy(items, keyOf).values()] as [Item, ...Item[]][];

const RENT_RULES = ['MB-5', 'MB-6', 'MB-7', 'BR-21', 'BR-31', 'BR-33'];
/** A trade and an auction have their own lines, and the rest is what the person did to raise cash. */
const UNTOLD_RULES = ['MB-12', 'BR-103', 'MB-9', 'MB-10'];
const REASONS: Record<string, string> = {
  'BM-8': 'A share of the Docking Tax',
  'BM-26': 'For a defeat',
  'BM-29': 'For a defeat',
  'BM-66': "The Empire's tax",
  'BR-24': 'The Bounty space',
  'BR-52': 'For a way out of Jail',
  'BR-82': 'A bill',
  'BR-102': 'To even out the deeds that were dealt',
  'MB-11': 'Mortgage interest',
  'MB-18': 'In bankruptcy',
};

/** What the person was dealt, with a whole region under its own name. */
export function hands(events: MonopolyEvent[], reader: Reader): News[] {
  return ofType(events, 'deedsChanged').flatMap((event) => {
    const [who, spaces] = [event.player, spacesIn(event)];
    if (event.rule !== 'BR-102' || !who || !plays(reader, who) || spaces.length === 0) return [];
    const whole = REGIONS.filter((region) => LOTS[region].every((lot) => spaces.includes(lot)));
    const rest = spaces.filter((space) => !whole.some((region) => LOTS[region].includes(space)));
    const parts = [
      ...whole.map((region) => `${regionName(reader.view, region)} (all ${LOTS[region].length} lots)`),
      ...spaceNames(reader.view, rest),
    ];
    return {
      who,
      did: `began with ${count(spaces.length, 'deed')}`,
      detail: listed(parts),
    };
  });
}

export function auctionsWon(events: MonopolyEvent[], reader: Reader): News[] {
  return ofType(events, 'auctionEnded').flatMap(({ auction }) => {
    const best = highestBid(auction);
    if (!best || !plays(reader, best.player)) return [];
    const did = `won ${spaceName(reader.view, auction.space)}`;
    return { who: best.player, did, detail: `At auction, for ${dollars(best.amount)}` };
  });
}

/** One line for each payer and payee, the largest first. */
export function payments(events: MonopolyEvent[], reader: Reader): News[] {
  const theirs = ofType(events, 'paid').filter(
    ({ from, to, rule }) => (plays(reader, from) || plays(reader, to)) && !UNTOLD_RULES.includes(rule),
  );
  const rentAt = (paid: Of<'paid'>) =>
    ofType(events.slice(0, events.indexOf(paid)), 'moved').findLast(({ player }) => player === paid.from)?.to ?? [];
  return groups(theirs, ({ from, to }) => `${from} ${to}`)
    .map((all) => ({ all, total: all.reduce((sum, { amount }) => sum + amount, 0) }))
    .sort((one, other) => other.total - one.total)
    .flatMap(({ all, total }): News[] => {
      const { from, to } = all[0];
      const lots = all.filter(({ rule }) => RENT_RULES.includes(rule)).flatMap(rentAt);
      const reasons = new Set(all.flatMap(({ rule }) => REASONS[rule] ?? (/^[RI]C-/.test(rule) ? 'A card' : [])));
      const detail = [...(lots.length > 0 ? [`Rent at ${names(reader, lots)}`] : []), ...reasons].join(' · ');
      const sum = dollars(total);
      if (!isPlayer(from)) return isPlayer(to) ? [{ who: to, did: `collected ${sum}`, detail }] : [];
      if (!isPlayer(to)) return [{ who: from, did: `paid ${sum}`, detail }];
      return plays(reader, to)
        ? [{ who: from, did: `paid ${you(reader, to)} ${sum}`, detail }]
        : [{ who: to, did: `took ${sum} from ${you(reader, from)}`, detail }];
    });
}

const goodsInWords = (view: View, { cash, properties, cards }: Goods) =>
  listed([
    ...spaceNames(view, properties),
    ...(cards.length > 0 ? [count(cards.length, 'card')] : []),
    ...(cash > 0 ? [dollars(cash)] : []),
  ]) || 'nothing';

export function trades(events: MonopolyEvent[], reader: Reader): News[] {
  return ofType(events, 'traded').map(({ trade: { from, with: partner, give, take } }) => {
    const [who, other, gave, got] = plays(reader, from) ? [partner, from, take, give] : [from, partner, give, take];
    const name = plays(reader, other) ? you(reader, other) : nameOf(other);
    return {
      who,
      did: `traded with ${name}`,
      detail: `Gave ${goodsInWords(reader.view, gave)} for ${goodsInWords(reader.view, got)}`,
    };
  });
}

/** Rivals' dealings of these rules, in lots that they still own. */
const dealings = (events: MonopolyEvent[], reader: Reader, rules: string[]) =>
  ofType(events, 'deedsChanged').flatMap((event) => {
    const [who, [space = 0]] = [event.player, spacesIn(event)];
    const region = groupOf(space);
    const counts = rules.includes(event.rule) && !plays(reader, who) && deedIn(reader.view, space).owner === who;
    return who && region && counts ? { who, space, region, rule: event.rule } : [];
  });

export function building(events: MonopolyEvent[], reader: Reader): News[] {
  const [seat] = reader.seats;
  const rentAt = (space: number) => reader.aids.sheets[seat]?.quotes[space]?.rent?.amount ?? 0;
  const built = dealings(events, reader, ['MB-8', 'BM-18', 'BM-20']).sort(
    (one, other) => rentAt(other.space) - rentAt(one.space),
  );
  return groups(built, ({ who, region }) => `${who} ${region}`).map(([{ who, space, region }]) => ({
    who,
    did: `built on ${regionName(reader.view, region)}`,
    detail: `${spaceName(reader.view, space)} now costs ${you(reader, seat)} ${rentAt(space) > 0 ? dollars(rentAt(space)) : 'nothing'}`,
  }));
}

/** Each says how near it brings a rival to a region, or that it stands in the person's way. */
export function purchases(events: MonopolyEvent[], reader: Reader): News[] {
  return dealings(events, reader, ['MB-4', 'BR-20', 'BR-69', 'BR-103']).map(({ who, space, region, rule }) => {
    const others = LOTS[region].map((lot) => deedIn(reader.view, lot).owner).filter((owner) => owner !== who);
    const own = others.find((owner) => plays(reader, owner));
    const name = regionName(reader.view, region);
    const detail = own
      ? `${capitalised(you(reader, own))} needed it for ${name}`
      : others.length === 0
        ? `That completes ${name}`
        : `${others.length === 1 ? 'One lot' : 'Two lots'} short of ${name}`;
    return { who, did: `${rule === 'BR-69' ? 'occupied' : 'bought'} ${spaceName(reader.view, space)}`, detail };
  });
}
