// Everything on the table. All of it is public (BR-3): only the decks' order and the dice to come are not.
// Each shape is stated once, as the schema that checks an imported game, and its type is inferred from that.
import { z } from 'zod';
import type { RuleId } from '../play';
import { bySide, flag, key, keyed, list, object, phrase, upTo, whole, type Built } from '../schema-parts';
import { BOARD, REGIONS } from './board';
import { ALL_CARDS, isInBothDecks, type CardId } from './card-ids';
import { CHARACTER_IDS } from './characters';
import { MAX_PLAYERS, MIN_PLAYERS, settingsSchema, setupSchema } from './setup';

export type { CardId };

/** A card that is in both Adventure decks has one entry in the rules. */
export const cardRule = (card: CardId): RuleId => (isInBothDecks(card) ? `card:${card.slice(3)}` : card);

/** A game without a round limit may go on for very long, so whatever only grows has ample room. */
const MAX = {
  cash: 1_000_000_000,
  rounds: 100_000,
  /** Of experience, gains, bills and refusals, over a whole game. */
  tally: 1_000_000,
  /** Of turns, proposals and the like, which soon start again. */
  count: 1000,
  /** On one lot. The rules set no limit when building goes beyond the base. */
  units: 1000,
  /** In one roll to move. */
  dice: 10,
  /** Of the dice or the fixed terms of one strength. */
  terms: 200,
  rebuffs: 10_000,
};

/** The small schemas that tables, frames and events have in common. */
export function commonSchemas() {
  const player = z.enum(CHARACTER_IDS);
  const players = list(player, MAX_PLAYERS);
  const space = upTo(BOARD.length - 1);
  const spaces = list(space, BOARD.length);
  const card = z.enum(ALL_CARDS);
  const cards = list(card, ALL_CARDS.length);
  const [cash, tally, score] = [upTo(MAX.cash), upTo(MAX.tally), whole(-MAX.tally, MAX.tally)];
  const goods = object({ cash, properties: spaces, cards });
  const face = whole(1, 6);
  const span = object({
    binds: players,
    /** It began during the current turn, which therefore does not count as anyone's next turn. */
    isFresh: flag,
  });
  const strength = object({
    /** Why each die is rolled. */
    dice: list(phrase, MAX.terms),
    parts: list(object({ label: phrase, amount: score }), MAX.terms),
  });
  // A region has at most three lots.
  const force = object({ fighters: upTo(3 * MAX.units), capitals: upTo(3 * MAX.units) });
  return {
    ...{ player, players, space, spaces, card, cards, cash, tally, score, span, strength, force },
    account: z.enum([...CHARACTER_IDS, 'bank', 'pot']),
    region: z.enum(REGIONS),
    gain: object({ attack: score, defense: score }),
    /** Who gives a once-only lesson. These are stored, so they must stay as they are even if a card is reworded. */
    lesson: z.enum(['Sith Master', 'Jedi']),
    dice: list(face, MAX.dice),
    count: upTo(MAX.count),
    round: upTo(MAX.rounds),
    steps: whole(-2 * BOARD.length, 2 * BOARD.length),
    moveCause: z.enum(['dice', 'step', 'card', 'landspeeder', 'shuttle', 'hyperspace', 'sent']),
    heldAs: z.enum(['jailCard', 'dockingPass', 'escort', 'guide']),
    roll: strength.extend({ faces: list(face, MAX.terms), total: score }),
    muster: strength.extend({ player, force, areMercs: flag }),
    trade: object({ from: player, with: player, give: goods, take: goods }),
    /** The bids so far, of which 0 is a pass, and who has yet to bid. */
    auction: object({ space, bids: list(object({ player, amount: cash }), MAX_PLAYERS), waiting: players }),
    arrival: object({
      /** The dice total, if the token moved by exactly that (BR-22). */
      roll: upTo(6 * MAX.dice).nullable(),
      /** Rent that a card changes: IC-6 to IC-8. */
      cardRent: z.enum(['double', 'tenTimes']).nullable(),
    }),
    way: z.discriminatedUnion('by', [
      object({ by: z.literal('dice'), dice: whole(1, MAX.dice) }),
      object({ by: z.literal(['escape', 'step']) }),
      object({ by: z.literal(['landspeeder', 'shuttle', 'hyperspace']), to: space }),
    ]),
    deed: object({
      owner: player.nullable(),
      isMortgaged: flag,
      fighters: upTo(MAX.units),
      /** The fighters are mercs. */
      areMercs: flag,
      capitals: upTo(MAX.units),
      /** This lot's share of each unpaid bill (BR-82). */
      bills: list(object({ bill: tally, amount: cash }), MAX.count),
      /** An owned starship stays sabotaged until repaired, and an unowned one for a span (BR-56). */
      sabotage: z.union([z.null(), z.literal('untilRepaired'), span]),
      /** The right to take it free after a battle. The span binds only the winner (BR-69). */
      claim: span.nullable(),
      meet: card.nullable(),
    }),
  };
}
export type CommonSchemas = ReturnType<typeof commonSchemas>;
export type Common<Name extends keyof CommonSchemas> = z.infer<CommonSchemas[Name]>;

export type Account = Common<'account'>;
/** BR-6: an effect that binds each of its players until the end of their next turn. */
export type Span = Common<'span'>;
/** What lies on one space. Every space has one, though only properties can be owned. */
export type Deed = Common<'deed'>;
/** How a token came to the space where it lands. */
export type Arrival = Common<'arrival'>;
export type Way = Common<'way'>;
/** A lasting rise in ATT and DEF. */
export type Gain = Common<'gain'>;
export type Force = Common<'force'>;
/** Dice still to be rolled, and the fixed terms added to them. */
export type Strength = Common<'strength'>;
/** A strength once its dice are rolled. */
export type Roll = Common<'roll'>;
export type Trade = Common<'trade'>;
export type Auction = Common<'auction'>;
export type Goods = Trade['give'];

export const byPlayer = <Value extends z.ZodType>(value: Value) =>
  keyed(z.partialRecord(z.enum(CHARACTER_IDS), value), MAX_PLAYERS);

function playerSchema(common: CommonSchemas) {
  const { player, cash, space, card, cards, heldAs, count, tally, score, round } = common;
  const held = object({
    card,
    as: heldAs,
    /** An Escort or Guide waits for its territory, leads the way through it, and then leaves (BR-78). */
    stage: z.enum(['waiting', 'leading', 'leaving']).optional(),
  });
  return object({
    id: player,
    cash,
    space,
    /** Out of the game, through debt or by conceding. */
    isBankrupt: flag,
    hasConceded: flag,
    attackGain: score,
    defenseGain: score,
    experience: tally,
    items: cards,
    /** The cards kept that are not Items. */
    held: list(held, ALL_CARDS.length),
    lostTurns: count,
    /** Courses of Jedi training whose gain comes when no lost turn is left (BR-55). */
    training: count,
    /** The once-only lessons that have been bought (BR-79). */
    lessons: list(common.lesson, ALL_CARDS.length),
    /** `turns` counts those begun in Jail. A captive has no bail (BR-51). */
    jail: object({ turns: count, isCaptive: flag }).nullable(),
    frozen: object({ turns: round }).nullable(),
    /** Wanted by the Crime Boss's card, as opposed to by the character sheet (BR-50). */
    isHunted: flag,
    isCrackedDown: flag,
    isBoggedDown: flag,
    isStuckInMuck: flag,
    /** Lots lost without support, which keep their regions broken (BR-65). */
    lostLots: list(space, MAX.count),
  });
}
export type Player = Built<typeof playerSchema>;
export type Held = Player['held'][number];

const turnSchema = ({ player, space, way, dice, arrival, count }: CommonSchemas) =>
  object({
    player,
    /** BR-14: it fixes the number of dice. */
    startSpace: space,
    isStuckInMuck: flag,
    /** One roll, or the ride that replaces it, and all that follows from it. */
    move: object({
      way,
      dice,
      /** Set when the token has arrived somewhere that is not yet resolved. */
      arrival: arrival.nullable(),
      landing: arrival.extend({ space }).nullable(),
      hasDrawnCard: flag,
    }).nullable(),
    doubles: count,
    rollsAgain: flag,
    owesJabbaRoll: flag,
    /** Further landings on Jabba's Palace in this turn, each of which owes another roll (BR-54). */
    returnsToJabba: count,
    /** Skipped, or ended by Jail, carbonite or bankruptcy. */
    isCutShort: flag,
    /** Trades and round limits that each player has proposed during it. */
    proposals: byPlayer(count),
    /** Trades proposed as a debtor. They are counted apart, so that earlier offers cannot use up a debtor's chances. */
    pleas: byPlayer(count),
  });
export type Turn = Built<typeof turnSchema>;
export type Move = NonNullable<Turn['move']>;

export function tableSchema(common: CommonSchemas) {
  const { player, players, space, span, cards, round, tally } = common;
  const rebuff = object({
    times: tally,
    /** The last round with such a refusal, and all the offers that were refused in it, newest first. */
    round,
    offers: list(common.trade, MAX.count),
  });
  return object({
    settings: settingsSchema,
    /** The corrections that the game began with. Read them through edition.ts. */
    figures: setupSchema.shape.figures,
    round,
    /** The finishing time has come, so this round is the last (BR-106). */
    isTimeUp: flag,
    /** In seat order, bankrupt ones included. */
    players: list(playerSchema(common), MAX_PLAYERS).min(MIN_PLAYERS),
    order: players,
    /** The turns still to come this round. Cards can add some. */
    queue: list(player, 10 * MAX_PLAYERS),
    turn: turnSchema(common).nullable(),
    deeds: list(common.deed, BOARD.length).min(BOARD.length),
    battle: object({
      attacker: player,
      from: common.region,
      target: space,
      defender: player,
      /** Each defender who has called support, and his lot that was last attacked (BR-64). */
      supported: byPlayer(space),
      exchanges: tally,
      isOver: flag,
    }).nullable(),
    isBlackMarketOpen: flag,
    pot: common.cash,
    blockade: span.extend({ space }).nullable(),
    rentTax: span.nullable(),
    goTax: span.nullable(),
    billsIssued: tally,
    /** Cards drawn and not yet put anywhere. */
    drawn: cards,
    adventureDiscards: bySide(cards),
    /** Refused trades. A key names the two players and everything that was asked for. */
    rebuffs: keyed(z.record(key(1000), rebuff), MAX.rebuffs),
  });
}
export type Table = Built<typeof tableSchema>;
export type Battle = NonNullable<Table['battle']>;

export const NO_GOODS: Goods = { cash: 0, properties: [], cards: [] };

/** Looser than a stored trade's, so that the rules can say which card or sum is wrong. */
const proposedGoods = z.strictObject({
  cash: z.int('cash must be whole dollars').min(0, 'cash cannot be negative'),
  properties: z.array(z.int('a property is named by its space, 0 to 39').min(0).max(39)).max(40),
  cards: z.array(z.string().max(10)).max(60),
});

/** The payload of a trade: what the proposer gives to `with`, and takes in return. */
export const proposalSchema = z.strictObject({ with: z.enum(CHARACTER_IDS), give: proposedGoods, take: proposedGoods });
export type Proposal = z.infer<typeof proposalSchema>;

export function playerIn(table: Pick<Table, 'players'>, id: string): Player {
  const found = table.players.find((player) => player.id === id);
  if (!found) throw new Error(`There is no player "${id}".`);
  return found;
}

export function deedIn(table: Pick<Table, 'deeds'>, space: number): Deed {
  const found = table.deeds[space];
  if (!found) throw new Error(`There is no space ${space}.`);
  return found;
}

export const billedOn = ({ bills }: Deed): number => bills.reduce((total, { amount }) => total + amount, 0);
