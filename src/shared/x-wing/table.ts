// Everything on the table that both sides may see. Each shape is stated once, as the schema that checks an import.
import { z } from 'zod';
import type { Pose, Rect } from '../geometry/plane';
import { sumOf } from '../parts';
import { MAX_SHIPS, missionOf } from './mission';
import { bySide, flag, key, list, object, phrase, side, upTo, whole, type Built } from '../schema-parts';

export type ShipId = string;
export type CardId = string;

/** Stands in for a ship id when the exhaust port is locked or attacked. */
export const PORT = 'port';
/** Stands in for a card id when a ship fires its primary weapon. */
export const PRIMARY = 'primary';
export const TURBOLASER = 'turbolaser';

export const BASE_SIZE = { small: 40, large: 80 } as const;
export type BaseSize = keyof typeof BASE_SIZE;
export const ARC_DEGREES: Record<BaseSize, number> = { small: 80.9, large: 84.05 };
export const RANGE_BAND = 100;
export const MAX_RANGE = 3;
export const TEMPLATE_WIDTH = 20;

/** XW-38: the side of a seismic charge's square, and the width of a mine's disc. */
export const BOMB_SIZE: Record<BombKind, number> = { seismiccharges: 26, proximitymines: 64 };
/** XW-38: how far a seismic charge reaches. */
export const BLAST_RANGE = 1;

export const BEARINGS = ['turn-left', 'bank-left', 'straight', 'bank-right', 'turn-right', 'k-turn'] as const;
export type Bearing = (typeof BEARINGS)[number];

export const TRENCH_MOVES = ['enter', 'left', 'straight', 'right', 'exit'] as const;
export type TrenchMove = (typeof TRENCH_MOVES)[number];

/** A surface manoeuvre such as `bank-left-2`, or a trench move. */
export type Dial = `${Bearing}-${number}` | TrenchMove;

export const LANES = ['left', 'middle', 'right'] as const;
export type Lane = (typeof LANES)[number];

/** The most that a stored game may hold. */
export const MAX = {
  seats: 8,
  ships: MAX_SHIPS,
  turrets: 32,
  asteroids: 24,
  /** Of an asteroid's outline. */
  corners: 40,
  bombs: 64,
  /** Held by one ship. */
  cards: 20,
  deck: 100,
  /** A scenario's 9 Stay on Target tokens and 11 more from the longest trench make a shot of 21. */
  dice: 24,
  /** Of tokens, shields, skill and the like. */
  count: 50,
  /** Stress is never cleared, and Tycho can gain some in every round of a game without a limit. */
  stress: 10_000,
  rounds: 100_000,
  zones: 12,
  millimetres: 4000,
};

type CardKind = 'card' | 'pilot' | 'upgrade' | 'damageCard' | 'dealtCard' | 'weapon';

/** The small schemas that tables, frames and events share. `ids` come from the main process, which has the cards. */
export function termsOf(ids: Record<CardKind, z.ZodType<CardId>> & { dial: z.ZodType<Dial> }) {
  const coordinate = z
    .number()
    .min(-MAX.millimetres)
    .max(2 * MAX.millimetres);
  const point = object({ x: coordinate, y: coordinate });
  const pose = point.extend({ heading: z.number().min(-360).max(360) });
  const [ship, zone, count, diceCount] = [key(), whole(1, MAX.zones), upTo(MAX.count), upTo(MAX.dice)];
  return {
    ...ids,
    ship,
    ships: list(ship, MAX.ships),
    seat: key(),
    /** Of an action, or of what changed a die. */
    name: key(),
    weapons: list(ids.weapon, MAX.cards),
    count,
    change: whole(-MAX.count, MAX.count),
    diceCount,
    round: upTo(MAX.rounds),
    point,
    pose,
    zone,
    slot: object({ zone, lane: z.enum(LANES) }),
    maneuver: object({ bearing: z.enum(BEARINGS), speed: whole(1, 10) }),
    difficulty: z.enum(['green', 'white', 'red']),
    moveCause: z.enum(['dial', 'ion', 'stress', 'missedTrench', 'boost', 'card']),
    hand: z.enum(['left', 'right']),
    base: z.enum(['small', 'large']),
    area: z.enum(['reserve', 'surface', 'trench', 'destroyed', 'escaped']),
    station: z.enum(['rebelLine', 'patrol', 'imperialLine', 'eitherLine']),
    tokens: object({ focus: count, evade: count, stress: upTo(MAX.stress), ion: count, stayOnTarget: diceCount }),
    pool: z.enum(['red', 'green']),
    face: z.enum(['hit', 'crit', 'evade', 'focus', 'blank']),
    /** `weapon` is `PRIMARY`, or the id of a secondary weapon's card. */
    shot: object({ attacker: ship, target: ship, weapon: ids.weapon, range: upTo(10) }),
    /** `shape` is its number in DF-5, and `outline` its corners where it lies. */
    asteroid: object({ shape: whole(1, 6), pose, outline: list(point, MAX.corners).min(3) }),
    /** A place in the table's list of asteroids. */
    asteroidIndex: upTo(MAX.asteroids - 1),
    bomb: object({ card: z.enum(['seismiccharges', 'proximitymines']), owner: ship, pose }),
  };
}
export type Terms = ReturnType<typeof termsOf>;

/** A place in the trench. The row is always that of the ship's own side. */
export type Slot = z.infer<Terms['slot']>;
export type Maneuver = z.infer<Terms['maneuver']>;
export type Difficulty = z.infer<Terms['difficulty']>;
export type MoveCause = z.infer<Terms['moveCause']>;
/** Where a squad is deployed. */
export type Station = z.infer<Terms['station']>;
export type Tokens = z.infer<Terms['tokens']>;
export type Pool = z.infer<Terms['pool']>;
export type Face = z.infer<Terms['face']>;
export type AttackFace = Exclude<Face, 'evade'>;
export type DefenseFace = Exclude<Face, 'hit' | 'crit'>;
export type Shot = z.infer<Terms['shot']>;
/** A token on the surface. `owner` is the ship that dropped it, and no ship carries a second. */
export type Bomb = z.infer<Terms['bomb']>;
export type Asteroid = z.infer<Terms['asteroid']>;
export type BombKind = Bomb['card'];

function mapOf({ point, zone }: Terms) {
  const offset = z.number().min(0).max(MAX.millimetres);
  // Never near zero, because the table is drawn by dividing by these.
  const extent = z.number().min(100).max(MAX.millimetres);
  return object({
    name: phrase,
    width: extent,
    height: extent,
    rebelLine: offset,
    imperialLine: offset,
    /** A map has both of these, or is open space. */
    trench: object({
      startX: offset,
      zones: zone,
      zoneLength: extent,
      minY: offset,
      maxY: offset,
      laneY: object({ left: offset, middle: offset, right: offset }),
      /** From the start of a zone to the centre of each side's row. */
      rowOffset: bySide(offset),
    }).optional(),
    port: point.optional(),
    turrets: list(point, MAX.turrets),
  });
}
export type TableMap = Built<typeof mapOf>;
export type TrenchMap = Required<TableMap>;
export type Trench = TrenchMap['trench'];

const shipOf = (terms: Terms) =>
  object({
    id: terms.ship,
    /** Short and unique on the table: "Luke", "Academy 2". */
    name: phrase,
    number: upTo(999),
    /** The seat that flies it. While it is on loan, `lentBy` is the one that it belongs to (RU-58). */
    seat: terms.seat,
    lentBy: terms.seat.optional(),
    side,
    pilot: terms.pilot,
    /** Discarded upgrades leave this list. */
    upgrades: list(terms.upgrade, MAX.cards),
    base: terms.base,
    area: terms.area,
    pose: terms.pose.nullable(),
    slot: terms.slot.nullable(),
    shields: terms.count,
    faceDown: upTo(MAX.deck),
    faceUp: list(object({ card: terms.damageCard, round: terms.round }), MAX.deck),
    tokens: terms.tokens,
    locks: terms.ships,
    touching: terms.ships,
    /** Cards whose effect lasts for the rest of this round. */
    primed: list(terms.card, MAX.cards),
    /** A skill lent by a card until the Combat phase ends. */
    lentSkill: terms.count.nullable(),
    /** Each loan behind `lentSkill`, oldest first. Left out when there is none. */
    loans: list(object({ from: terms.ship, skill: terms.count }), MAX.ships).optional(),
    actionsTaken: list(terms.name, MAX.count),
    activated: flag,
    hadCombatTurn: flag,
    /** Destroyed, but in play until it has had its turn in combat (XW-34). */
    lastShot: flag,
  });
export type Ship = Built<typeof shipOf>;

export const isTurret = (ship: Ship): boolean => ship.pilot === TURBOLASER;

export function attackOf({ shot, card, face, point, area, count, diceCount }: Terms) {
  const byPool = <Value extends z.ZodType>(value: Value) => object({ red: value, green: value });
  const part = object({ label: phrase, amount: whole(-MAX.dice, MAX.dice), card: card.optional() });
  return shot.extend({
    /** The terms that add up to the number of dice, each with the card that it comes from, if any. */
    parts: byPool(list(part, MAX.cards).refine((parts) => sumOf(parts) <= MAX.dice, 'too many dice')),
    dice: byPool(list(object({ face, rerolled: flag }), MAX.dice)),
    /** The line that was measured. Only a shot across the surface has one. */
    span: object({ from: point, to: point, length: z.number().min(0).max(MAX.millimetres) }).nullable(),
    /** Where the target was when the attack was declared. */
    targetArea: area,
    /** Stay on Target tokens spent on this shot. */
    extraDice: diceCount,
    /** Abilities and kinds of token already used, as `ship:source:pool` (XW-28). */
    used: list(phrase, MAX.count),
    /** Which of the ship's attacks this turn it is, from 1. */
    nth: count,
    /** How many more times the weapon rolls at this target. */
    rollsLeft: count,
    /** Uncancelled results of the latest roll; `landed` holds if any roll hit. */
    outcome: object({ hits: diceCount, crits: diceCount, landed: flag }).nullable(),
  });
}
export type Attack = Built<typeof attackOf>;
export type Die = Attack['dice'][Pool][number];
export type DicePart = Attack['parts'][Pool][number];

/** XW-28: no die is rerolled twice. */
export const notYetRerolled = (attack: Attack, pool: Pool): number[] =>
  attack.dice[pool].flatMap(({ rerolled }, die) => (rerolled ? [] : [die]));

export function tableOf(terms: Terms) {
  const { seat, round, station } = terms;
  const ship = shipOf(terms);
  const squadSeat = object({
    id: seat,
    side,
    faction: side,
    label: phrase,
    round,
    station,
    /** It may come sooner, once its side has lost this many ships (RU-7). */
    afterLosses: whole(1, MAX.ships).optional(),
    /** Only this many points of it take its station, and the rest start behind its line (TR-44). */
    patrolPoints: upTo(1000).optional(),
  });
  return object({
    map: mapOf(terms),
    mission: missionOf(),
    seats: list(squadSeat, MAX.seats),
    initiative: side,
    asteroids: list(terms.asteroid, MAX.asteroids),
    hardTurrets: flag,
    round,
    ships: list(ship, MAX.ships),
    turrets: list(ship, MAX.turrets),
    /** The ship that is activating or taking its turn in combat. */
    active: terms.ship.nullable(),
    attack: attackOf(terms).nullable(),
    /** Left out until one is dropped. */
    bombs: list(terms.bomb, MAX.bombs).optional(),
    /** A game of players' own squads (TR-42 to TR-45). Left out of a preset game. */
    isCustom: z.literal(true).optional(),
  });
}
export type Table = Built<typeof tableOf>;

/** A seat, with the round in which its squad arrives, and where. */
export type SquadSeat = Table['seats'][number];

export interface Placement {
  ship: ShipId;
  pose: Pose;
}

export type Regions = Rect[];
