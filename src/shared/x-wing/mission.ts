// The part of a scenario that stays on the table: what each side must do, and how long it has.
import { z } from 'zod';
import { LEVELS, type Side } from '../play';
import {
  bySide,
  flag,
  key,
  keyed,
  list,
  object,
  phrase,
  sentence,
  side,
  upTo,
  whole,
  type Built,
} from '../schema-parts';

/** The three games that are played by the X-Wing rules. A challenge or a scenario file is a `scenario`. */
export const X_WING_GAMES = ['trench-run', 'dogfight', 'scenario'] as const;
export type XWingGame = (typeof X_WING_GAMES)[number];

/** As the table is drawn. The Rebels' own edge is the left one. */
export const EDGES = ['left', 'right', 'top', 'bottom'] as const;
export type Edge = (typeof EDGES)[number];

export const MAX_SHIPS = 64;
export const MAX_ROUND_LIMIT = 99;
export const MAX_OBJECTIVES = 12;
const MAX_POINTS = 10_000;
const MAX_TALLY = 100_000_000;

function objectiveOf() {
  const [ships, count] = [list(key(), MAX_SHIPS).min(1), whole(1, MAX_SHIPS)];
  const is = z.literal;
  return z.discriminatedUnion('type', [
    /** `count` of these enemy ships are lost. */
    object({ type: is('destroy'), side, ships, count }),
    /** `count` of these ships of its own are not lost when the last round ends. */
    object({ type: is('survive'), side, ships, count }),
    /** The side loses as soon as one of these is lost. */
    object({ type: is('protect'), side, ships }),
    /** `count` of these ships fly off by this edge. */
    object({ type: is('leave'), side, ships, count, edge: z.enum(EDGES) }),
    object({ type: is('port'), side: is('rebels') }),
  ]);
}
export type Objective = Built<typeof objectiveOf>;

/** `holding` is so far so good: it is met if it lasts. */
export type Standing = 'open' | 'holding' | 'met' | 'failed';

/** What a win must also do to earn a grade. Every part that is given must hold. */
const featOf = () =>
  object({
    /** Won by the end of this round. */
    byRound: whole(1, MAX_ROUND_LIMIT).optional(),
    /** At least this many enemy ships lost. */
    kills: upTo(MAX_SHIPS).optional(),
    /** At most this many ships of its own lost. */
    losses: upTo(MAX_SHIPS).optional(),
    /** At most this many shields and hull lost by its own ships, against how they began. */
    damage: upTo(1000).optional(),
  });
export type Feat = Built<typeof featOf>;

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'very hard'] as const;

/** A scenario for one side against the computer. Any win earns bronze. */
const challengeOf = () =>
  object({
    side,
    opponent: z.enum(LEVELS),
    difficulty: z.enum(DIFFICULTIES),
    minutes: whole(1, 600),
    silver: featOf(),
    gold: featOf(),
  });
export type Challenge = Built<typeof challengeOf>;

/** What a challenge's grades depend on, and its ships no longer show. */
const tallyOf = () =>
  object({
    /** The shields and hull that the challenge's side began with, and any that its ships came back with. */
    health: upTo(MAX_TALLY),
    /** How many times a lost ship has come back. */
    returned: bySide(upTo(MAX_TALLY)),
  });
export type Tally = Built<typeof tallyOf>;

export const missionOf = () =>
  object({
    game: z.enum(X_WING_GAMES),
    title: phrase,
    briefing: sentence.optional(),
    /** The last round, or null for no limit. */
    rounds: whole(1, MAX_ROUND_LIMIT).nullable(),
    objectives: list(objectiveOf(), MAX_OBJECTIVES),
    /** Lost Imperial ships come back (TR-9, TR-43). */
    tiesReturn: flag,
    /** DF-11 and DF-12, where both sides have objectives. `limit` is the score for destroying every enemy. */
    scoring: object({
      costs: keyed(z.record(key(), upTo(MAX_POINTS)), MAX_SHIPS),
      limit: upTo(MAX_POINTS).nullable(),
      halfPoints: flag,
    }).optional(),
    challenge: challengeOf().optional(),
    tally: tallyOf().optional(),
  });
export type Mission = Built<typeof missionOf>;

type WithMission = { mission: Mission };

/** Infinite in a game without a limit. */
export const lastRound = ({ mission }: WithMission): number => mission.rounds ?? Infinity;

export const objectivesOf = ({ mission }: WithMission, own: Side): Objective[] =>
  mission.objectives.filter((objective) => objective.side === own);

/** Whether a torpedo in the exhaust port wins this game. */
export const isRunAtPort = ({ mission }: WithMission): boolean =>
  mission.objectives.some(({ type }) => type === 'port');
