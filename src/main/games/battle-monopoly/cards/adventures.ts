// The two 45-card Adventure decks, in printed order (BM-57).
import { spaceAt, type Alignment, type Region } from '@shared/battle-monopoly/board';
import { adventureDeck, cardLookup } from '@shared/battle-monopoly/card-ids';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { CardAmounts } from '@shared/battle-monopoly/corrections';
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import { amountOn, type Edition } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { CardId, Table } from '@shared/battle-monopoly/table';
import type { Side } from '@shared/play';
import type { CauseOf, Frame } from '../rules/frames';
import { taxPercent, type Tax } from '../rules/money/cash';
import { playersLeft } from '../rules/players';
import { noting } from '../rules/state';
import { meetTables } from './meet-tables';
import type { Outcome, Wording } from './outcome';

export type Power = 'astromech' | 'bodyGuard' | 'protocolDroid' | 'landspeeder' | 'shuttle' | 'handComputer';

export interface Item {
  type: 'item';
  title: string;
  text: Wording;
  amounts?: CardAmounts;
  attack?: number;
  defense?: number;
  /** It works only against an opponent on the same space. */
  isClose?: boolean;
  onlyFor?: CharacterId;
  power?: Power;
}

export interface RegionalEvent {
  type: 'regional';
  title: string;
  /** By the die's face. */
  regions: readonly [Region, ...Region[]];
  strikesOneLot?: boolean;
  damage?: { dice: number; plus: number };
  bill?: { dice: number; perPip: number };
}

export type Adventure =
  | Item
  | RegionalEvent
  | { type: 'encounter'; title: string; attack: number; side: Side | null; isPilot: boolean }
  | { type: 'meet'; title: string; whom: string; results: Outcome[] }
  | { type: 'dockingPass'; title: string; text: string }
  | { type: 'global'; title: string; text: Wording; amounts?: CardAmounts; effects(table: Table): Frame[] };

/** What an Imperial collects for each point of a defeated Rebel Encounter's ATT. */
const BOUNTY_PER_POINT = 5;
export const bountyOn = (edition: Edition, card: CardId, attack: number): number =>
  amountOn(edition, card, 'bounty', attack * BOUNTY_PER_POINT);
/** What the bank pays for one. */
export const bowcasterPrice = (edition: Edition): number => amountOn(edition, 'RA-40', 'price', 100);
/** What a Pilot adds to his ATT ship to ship. */
export const PILOT_IN_FIGHTER = 2;

/** The Fighter Pilot's number in both decks. */
const PILOT = 6;
const SIDE_ENCOUNTERS: Record<Side, Record<string, number>> = {
  imperials: {
    Spy: 3,
    Assassin: 5,
    Guard: 5,
    Officer: 4,
    'Attack Droid': 5,
    'Fighter Pilot': 4,
    'Stormtrooper Patrol': 6,
  },
  rebels: { Trooper: 5, Spy: 3, Officer: 4, Sympathizer: 4, Privateer: 5, 'Fighter Pilot': 4, Scout: 4 },
};

const ROW_A = ['tatooine', 'dagobah', 'yavin', 'deathStar', 'endor', 'hoth'] as const;
const ROW_B = ['cloudCity', 'dagobah', 'yavin', 'deathStar', 'endor', 'coruscant'] as const;
const ROW_C = ['cloudCity', 'tatooine', 'yavin', 'deathStar', 'endor', 'coruscant'] as const;

const SUN_FLARES = { type: 'regional', title: 'Sun Flares', damage: { dice: 2, plus: 0 } } as const;
const METEORS = {
  type: 'regional',
  title: 'Meteor Shower',
  damage: { dice: 1, plus: 3 },
  bill: { dice: 1, perPip: 10 },
} as const;
const PIRATES = {
  type: 'regional',
  title: 'Pirate Attack',
  damage: { dice: 1, plus: 0 },
  bill: { dice: 1, perPip: 20 },
} as const;

const neutral = (title: string, attack: number): Adventure => ({
  type: 'encounter',
  title,
  attack,
  side: null,
  isPilot: false,
});
const meeting = (whom: string, results: Outcome[], title = `Meet a ${whom}`): Adventure => ({
  type: 'meet',
  title,
  whom,
  results,
});
const global = (title: string, text: string, frame: Frame): Adventure => ({
  type: 'global',
  title,
  text,
  effects: () => [frame],
});
const taxing = (title: string, tax: Tax, text: (percent: string) => string): Adventure => ({
  type: 'global',
  title,
  text: ({ table }) => text(`${taxPercent(table, tax)}%`),
  amounts: { percent: taxPercent({}, tax) },
  effects: () => [tax === 'cash' ? { type: 'taxCash' } : { type: 'startTax', tax }],
});
const item = (title: string, text: Wording, traits: Partial<Item>): Item => ({ type: 'item', title, text, ...traits });
const weapon = (title: string, attack: number) => item(title, `ATT +${attack}.`, { attack });
const blade = (title: string, attack: number) =>
  item(title, `ATT +${attack} against an opponent on your own space.`, { attack, isClose: true });
const armour = (title: string, defense: number) => item(title, `DEF +${defense}.`, { defense });

/** BM-67, BR-80. */
const detaining = (title: string, cause: CauseOf<'loseTurns'>, where: string, alignments: Alignment[]): Adventure => ({
  type: 'global',
  title,
  text: `Everyone on ${where} space loses a turn.`,
  effects(table) {
    const caught = playersLeft(table).filter(({ space }) => alignments.includes(spaceAt(space).alignment));
    if (caught.length === 0) return [noting(null, 'BM-67', `Nobody is on ${where} space.`)];
    return caught.map(({ id }) => ({ type: 'loseTurns', player: id, turns: 1, cause }));
  },
});

function deckFor(side: Side): Adventure[] {
  const tables = meetTables(side);
  const prefix = side === 'rebels' ? 'Rebel' : 'Imperial';
  return [
    ...Object.entries(SIDE_ENCOUNTERS[side]).map(([name, attack], index): Adventure => ({
      type: 'encounter',
      title: `${prefix} ${name}`,
      attack,
      side,
      isPilot: index + 1 === PILOT,
    })),
    neutral('Raider', 5),
    neutral('Bounty Hunter', 6),
    meeting('Sith Master', tables.sith),
    meeting('Jedi', tables.jedi),
    {
      type: 'dockingPass',
      title: 'Docking Pass',
      text: 'Keep this card to cancel one Docking Tax. Any Meet card on this space is discarded.',
    },
    meeting('Moff', tables.moff),
    meeting('Noble', tables.noble, 'Meet a Local Noble'),
    meeting('Alien', tables.alien, 'Meet an Alien'),
    meeting('Crime Boss', tables.crimeBoss),
    meeting('Bounty Hunter', tables.bountyHunter),
    neutral('Pirate', 4),
    global(
      'Imperial Crack Down',
      'Everyone on an Imperial or Neutral space moves one space a turn, until they land on a Rebel space.',
      { type: 'crackDown' },
    ),
    detaining('Rebel Unrest', 'unrest', 'a Rebel or Neutral', ['rebels', 'neutral']),
    { ...SUN_FLARES, regions: ROW_A },
    { ...SUN_FLARES, regions: ROW_B },
    { ...METEORS, regions: ROW_B },
    { ...METEORS, regions: ROW_A },
    { ...PIRATES, regions: ROW_B },
    { ...PIRATES, regions: ROW_A },
    { type: 'regional', title: 'Civil Unrest', regions: ROW_C, strikesOneLot: true, bill: { dice: 2, perPip: 10 } },
    item('Astromech Droid', 'Battle bonus +1, or +2 while you own a starship.', { power: 'astromech' }),
    item(
      'BodyGuard Droid',
      'DEF +2. When you lose as the target of an attack, it is destroyed and you suffer nothing.',
      { defense: 2, power: 'bodyGuard' },
    ),
    item('Protocol Droid', 'You pay no rent on Neutral property.', { power: 'protocolDroid' }),
    item('Landspeeder', 'In place of a roll, go forward to any space of the region that you are in.', {
      power: 'landspeeder',
    }),
    item('Shuttle', 'In place of a roll, fly to any property that you own. You collect no Go money.', {
      power: 'shuttle',
    }),
    taxing(
      'Imperial Rental Taxation',
      'rentTax',
      (share) => `For one turn, the Empire takes ${share} of all rent received.`,
    ),
    taxing('Imperial Taxation', 'cash', (share) => `Everyone pays the Empire ${share} of their cash.`),
    detaining('Imperial Conscription', 'conscription', 'an Imperial', ['imperials']),
    taxing('Imperial Income Tax', 'goTax', (share) => `For one turn, the Empire takes ${share} of all Go money.`),
    weapon('Hold Out Blaster', 1),
    weapon('Blaster Pistol', 2),
    weapon('Blaster Rifle', 3),
    item(
      'Bowcaster',
      ({ table }) => `ATT +4 for Chewie. Anyone else may sell it to the bank for ${dollars(bowcasterPrice(table))}.`,
      {
        amounts: { price: bowcasterPrice({}) },
        attack: 4,
        onlyFor: 'chewie',
      },
    ),
    armour('Armor Vest', 1),
    armour('Armor Suit', 2),
    blade('VibroAxe', 2),
    blade('VibroBlade', 1),
    item('Hand Computer', 'Use it once, to stay out of Jail or to cancel a Docking Tax.', { power: 'handComputer' }),
  ];
}

export const adventureCard = cardLookup(adventureDeck, deckFor);

/** BR-73: to fight back against an Encounter of one's own side is to attack it, which can mean Jail. */
export function facesOwnSide({ kind, seat, cards: [card] = [] }: MonopolyDecision): boolean {
  const foe = kind === 'encounter' && card ? adventureCard(card) : undefined;
  return foe?.type === 'encounter' && foe.side === sideOf(seat);
}
