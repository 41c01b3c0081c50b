// What has happened to a person since their last turn, from the events' fields.
import { LOTS, REGION_NAMES, groupOf, spaceName } from '@shared/battle-monopoly/board';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { FightKind, MonopolyEvent } from '@shared/battle-monopoly/events';
import { winnerOf } from '@shared/battle-monopoly/outcomes';
import { dollars, forceInWords } from '@shared/battle-monopoly/phrases';
import { deedIn, type Account, type Goods } from '@shared/battle-monopoly/table';
import { capitalised, count, listed } from '@shared/words';
import { ofType } from '../../../ui/log-lines';
import { opensTurn } from '../players/standing';
import type { MonopolyUpdate } from '../state';

export interface News {
  /** Whom the line is about: the other party, if there is one. */
  who: CharacterId;
  did: string;
  detail: string;
}

export interface Reader extends Pick<MonopolyUpdate, 'view' | 'aids'> {
  /** All that the person plays, the one whose turn it is first. */
  seats: [CharacterId, ...CharacterId[]];
}

/**
 * The events between the person's last turn, with any of their seats, and the turn under way. A missed turn does not
 * count as one. `isWhole` is false if the log does not reach back that far.
 */
export function sinceLastTurn(log: MonopolyEvent[], seats: CharacterId[]) {
  const isTheirs = (event: MonopolyEvent) => event.type === 'turnBegan' && seats.includes(event.player);
  const before = log.slice(0, Math.max(0, log.findLastIndex(isTheirs)));
  const last = before.findLastIndex(isTheirs);
  const start = last < 0 ? 0 : before.findIndex((event, place) => place > last && opensTurn(event));
  return { events: start < 0 ? [] : before.slice(start), isWhole: last >= 0 };
}

type Of<Type extends MonopolyEvent['type']> = MonopolyEvent & { type: Type };

const isPlayer = (account: Account): account is CharacterId => account !== 'bank' && account !== 'pot';
const plays = ({ seats }: Reader, account: Account | null | undefined) => seats.some((id) => id === account);
const you = ({ seats }: Reader, id: CharacterId) => (seats.length > 1 ? nameOf(id) : 'you');
const names = (spaces: number[]) => listed([...new Set(spaces)].map(spaceName));
const spacesIn = ({ deeds }: Of<'deedsChanged'>) => Object.keys(deeds).map(Number);
const groups = <Item>(items: Item[], keyOf: (item: Item) => string) =>
  [...Map.groupBy(items, keyOf).values()] as [Item, ...Item[]][];

function battles(events: MonopolyEvent[], reader: Reader): News[] {
  return events.flatMap((event, place) => {
    if (event.type !== 'battleBegan' || !plays(reader, event.defender)) return [];
    const rest = events.slice(place + 1);
    const end = rest.findIndex(({ type }) => type === 'battleBegan' || type === 'battleEnded');
    const battle = end < 0 ? rest : rest.slice(0, end);
    const fleets = ofType(battle, 'exchanged').map(({ defence }) => defence);
    const lost = (unit: 'fighters' | 'capitals') => fleets.reduce((sum, fleet) => sum + fleet.lost[unit], 0);
    const force = { fighters: lost('fighters'), capitals: lost('capitals') };
    const units =
      force.fighters + force.capitals > 0 ? [forceInWords(force, sideOf(event.defender), fleets[0]?.areMercs)] : [];
    const lots = ofType(battle, 'deedsChanged')
      .filter(({ rule }) => rule === 'BM-53' || rule === 'BM-47')
      .flatMap(spacesIn);
    const defender = capitalised(you(reader, event.defender));
    const detail =
      lots.length > 0
        ? `${defender} lost ${listed([...lots.map(spaceName), ...units])}`
        : [`${defender} held it`, ...units].join(', and lost ');
    return { who: event.player, did: `attacked ${spaceName(event.target)}`, detail };
  });
}

const FIGHTS: Partial<Record<FightKind, string>> = { duel: 'duelled', blockade: 'tried to run past' };

function fights(events: MonopolyEvent[], reader: Reader): News[] {
  return ofType(events, 'fought').flatMap(({ kind, fighters }) => {
    const [rival, own] = fighters;
    if (!rival.player || !own.player || !plays(reader, own.player)) return [];
    const winner = winnerOf(fighters);
    const name = you(reader, own.player);
    const outcome = winner === own ? 'won' : winner ? 'lost' : 'tied';
    const detail = `${capitalised(name)} ${outcome}, ${own.total} to ${rival.total}`;
    return { who: rival.player, did: `${FIGHTS[kind] ?? 'attacked'} ${name}`, detail };
  });
}

function fates(events: MonopolyEvent[], reader: Reader): News[] {
  return events.flatMap((event, place): News[] => {
    const { player: who, rule } = event;
    if (!who) return [];
    const line = (did: string, detail = '') => [{ who, did, detail }];
    if (event.type === 'bankrupt') {
      const estate = ofType(events.slice(place), 'deedsChanged').find((change) => change.rule === rule);
      const left = Object.values(estate?.deeds ?? {}).flatMap(({ owner }) =>
        owner && plays(reader, owner) ? owner : [],
      );
      const detail = left[0] && `${count(left.length, 'property', 'properties')} went to ${you(reader, left[0])}`;
      return line(event.hasConceded ? 'conceded' : 'went bankrupt', detail);
    }
    if (event.type === 'deedsChanged') {
      const spaces = spacesIn(event).filter((space) => plays(reader, event.deeds[space]?.owner));
      const deed = event.deeds[spaces[0] ?? -1];
      if (!deed) return [];
      if (rule === 'BR-56' && deed.sabotage)
        return line(`sabotaged the ${names(spaces)}`, 'It earns no rent until repaired');
      if (rule === 'BM-69') return line('lost units in a disaster', names(spaces));
      return rule === 'BR-82' && deed.bills.length > 0 ? line('got a bill', names(spaces)) : [];
    }
    if (!plays(reader, who)) return [];
    if (event.type === 'jailed') return line('got locked up');
    if (event.type === 'freed') return line('got free');
    return event.type === 'turnSkipped' ? line('missed a turn') : [];
  });
}

const RENT_RULES = ['MB-5', 'MB-6', 'MB-7', 'BR-21', 'BR-31', 'BR-33'];
/** A trade has its own line, and the rest is what the person did to raise cash. */
const UNTOLD_RULES = ['MB-12', 'MB-9', 'MB-10'];
const REASONS: Record<string, string> = {
  'BM-8': 'A share of the Docking Tax',
  'BM-26': 'For a defeat',
  'BM-29': 'For a defeat',
  'BM-66': "The Empire's tax",
  'BR-24': 'The Bounty space',
  'BR-52': 'For a way out of Jail',
  'BR-82': 'A bill',
  'MB-11': 'Mortgage interest',
  'MB-18': 'In bankruptcy',
};

/** One line for each payer and payee, the largest first. */
function payments(events: MonopolyEvent[], reader: Reader): News[] {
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
      const detail = [...(lots.length > 0 ? [`Rent at ${names(lots)}`] : []), ...reasons].join(' · ');
      const sum = dollars(total);
      if (!isPlayer(from)) return isPlayer(to) ? [{ who: to, did: `collected ${sum}`, detail }] : [];
      if (!isPlayer(to)) return [{ who: from, did: `paid ${sum}`, detail }];
      return plays(reader, to)
        ? [{ who: from, did: `paid ${you(reader, to)} ${sum}`, detail }]
        : [{ who: to, did: `took ${sum} from ${you(reader, from)}`, detail }];
    });
}

const goodsInWords = ({ cash, properties, cards }: Goods) =>
  listed([
    ...properties.map(spaceName),
    ...(cards.length > 0 ? [count(cards.length, 'card')] : []),
    ...(cash > 0 ? [dollars(cash)] : []),
  ]) || 'nothing';

function trades(events: MonopolyEvent[], reader: Reader): News[] {
  return ofType(events, 'traded').map(({ trade: { from, with: partner, give, take } }) => {
    const [who, other, gave, got] = plays(reader, from) ? [partner, from, take, give] : [from, partner, give, take];
    const name = plays(reader, other) ? you(reader, other) : nameOf(other);
    return { who, did: `traded with ${name}`, detail: `Gave ${goodsInWords(gave)} for ${goodsInWords(got)}` };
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

function building(events: MonopolyEvent[], reader: Reader): News[] {
  const [seat] = reader.seats;
  const rentAt = (space: number) => reader.aids.sheets[seat]?.quotes[space]?.rent?.amount ?? 0;
  const built = dealings(events, reader, ['MB-8', 'BM-18', 'BM-20']).sort(
    (one, other) => rentAt(other.space) - rentAt(one.space),
  );
  return groups(built, ({ who, region }) => `${who} ${region}`).map(([{ who, space, region }]) => ({
    who,
    did: `built on ${REGION_NAMES[region]}`,
    detail: `${spaceName(space)} now costs ${you(reader, seat)} ${rentAt(space) > 0 ? dollars(rentAt(space)) : 'nothing'}`,
  }));
}

/** A purchase matters if it brings a rival to a region, or close, or stands in the person's way. */
function purchases(events: MonopolyEvent[], reader: Reader): News[] {
  return dealings(events, reader, ['MB-4', 'BR-20', 'BR-69']).flatMap(({ who, space, region, rule }) => {
    const others = LOTS[region].map((lot) => deedIn(reader.view, lot).owner).filter((owner) => owner !== who);
    const own = others.find((owner) => plays(reader, owner));
    const name = REGION_NAMES[region];
    if (!own && others.length > 1) return [];
    const detail = own
      ? `${capitalised(you(reader, own))} needed it for ${name}`
      : others.length === 0
        ? `That completes ${name}`
        : `One lot short of ${name}`;
    return { who, did: `${rule === 'BR-69' ? 'occupied' : 'bought'} ${spaceName(space)}`, detail };
  });
}

/** The weightiest kinds come first, since there may be room for only a few. */
export const newsOf = (events: MonopolyEvent[], reader: Reader): News[] =>
  [battles, fights, fates, payments, trades, building, purchases].flatMap((tell) => tell(events, reader));
