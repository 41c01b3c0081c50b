// The fields of a scenario file, which docs/developing/scenario-file.md lists. Whether they make sense is checked later.
import { fields, oneOf, readFields, unquoted, wanting } from '@engine/files/fields';
import { isRecord } from '@engine/files/json';
import { folded, nearestAmong, quoted } from '@engine/files/spelling';
import { attachment } from '@engine/memory';
import { Refusal } from '@engine/refusal';
import { LEVELS, SIDES } from '@shared/play';
import { capitalised } from '@shared/words';
import { SHAPES } from '@shared/x-wing/asteroids';
import { DIFFICULTIES, EDGES, MAX_OBJECTIVES, MAX_ROUND_LIMIT, MAX_SHIPS } from '@shared/x-wing/mission';
import { SCENARIO_LIMITS } from '@shared/x-wing/scenario';
import { LANES, MAX } from '@shared/x-wing/table';
import { z } from 'zod';
import { allCards } from '../../cards/registry';
import { allPilots, allUpgrades } from '../../squads/legality';
import { nameIndex } from '../../squads/xws/name-index';
import { MAP_FIELDS, length, unit } from '../trench-run/map-file/fields';

export const FILE_VERSION = 1;

const MAX_FIGURE = 999;

const whole = (min: number, max = MAX_FIGURE) =>
  z.preprocess(
    unquoted,
    z
      .int(wanting(`a whole number from ${min} to ${max}`))
      .min(min)
      .max(max),
  );

/** Other words that people use for these values. */
const also = <Schema extends z.ZodType>(words: Record<string, unknown>, schema: Schema) =>
  z.preprocess(
    (input) => (typeof input === 'string' && Object.hasOwn(words, folded(input)) ? words[folded(input)] : input),
    schema,
  );

const flag = also(
  { true: true, yes: true, on: true, false: false, no: false, off: false },
  z.boolean(wanting('true or false')),
);
const side = also({ rebel: 'rebels', alliance: 'rebels', imperial: 'imperials', empire: 'imperials' }, oneOf(SIDES));

/** Control characters would reach a terminal, and SQLite cannot hold half a surrogate pair. */
const text = (most: number, spaces = /[\s\p{Cc}]+/gu) =>
  z.preprocess(
    (input) => (typeof input === 'number' ? String(input) : input),
    z
      .string(wanting(`text of at most ${most} characters`))
      .overwrite((typed) => typed.replace(/\r\n?/g, '\n').replace(spaces, ' ').trim().toWellFormed())
      .max(most),
  );

/** One item may stand for a list of it. A list that is too long is refused unread. */
const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .preprocess(
      (input) => (input === undefined || Array.isArray(input) ? input : [input]),
      z.array(z.unknown(), wanting('a list')).max(most, `has more than ${most}, which is the limit.`),
    )
    .pipe(z.array(item));

/** By its id or printed name, or a pilot by its call sign. */
const cardOf = (kind: 'pilots' | 'upgrades') =>
  z.string(wanting("a card's name")).transform((typed, context) => {
    const cards = kind === 'pilots' ? allPilots() : allUpgrades();
    const key = folded(typed.slice(0, MAX_FIGURE));
    const listings = nameIndex()[kind].called(key);
    const own = cards.find((held) => held.id === key || ('callSign' in held && folded(held.callSign) === key));
    const id = own?.id ?? listings.find((listing) => listing.id)?.id;
    if (id !== undefined) return id;
    const meant = nearestAmong(cards.map(({ name }) => name))(typed);
    const cause =
      listings.length > 0
        ? 'is from a later wave than the app has.'
        : `is not among the app's ${kind}.${meant ? ` Did you mean "${meant}"?` : ''}`;
    context.addIssue(`is ${quoted(typed)}, which ${cause}`);
    return z.NEVER;
  });

function fileSchema() {
  const shipName = text(2 * SCENARIO_LIMITS.name);
  const pose = fields({ x: length, y: length, heading: length.optional() });
  const token = whole(0).optional();
  const ship = z.preprocess(
    (input) => (typeof input === 'string' ? { pilot: input } : input),
    fields({
      pilot: cardOf('pilots'),
      upgrades: listOf(cardOf('upgrades'), MAX.cards).default([]),
      name: text(SCENARIO_LIMITS.name).optional(),
      pose: pose.optional(),
      slot: fields({ zone: whole(0), lane: also({ centre: 'middle', center: 'middle' }, oneOf(LANES)) }).optional(),
      shields: whole(0).optional(),
      damage: whole(0).optional(),
      tokens: fields({ focus: token, evade: token, stress: token, ion: token, stayOnTarget: token }).optional(),
      lock: shipName.optional(),
    }),
  );
  const squad = fields({
    side,
    label: text(SCENARIO_LIMITS.title).optional(),
    round: whole(1).default(1),
    station: oneOf(['rebelLine', 'imperialLine', 'eitherLine', 'patrol']).optional(),
    afterLosses: whole(1, MAX.ships).optional(),
    ships: listOf(ship, SCENARIO_LIMITS.shipsASide),
  });
  const objective = fields({
    type: also(
      { escape: 'leave', hitport: 'port', hittheport: 'port' },
      oneOf(['destroy', 'survive', 'protect', 'leave', 'port']),
    ),
    side,
    ships: listOf(shipName, SCENARIO_LIMITS.shipsASide).optional(),
    count: whole(1).optional(),
    edge: oneOf(EDGES).optional(),
  });
  const feat = fields({
    byRound: whole(1, MAX_ROUND_LIMIT).optional(),
    kills: whole(0, MAX_SHIPS).optional(),
    losses: whole(0, MAX_SHIPS).optional(),
    damage: whole(0).optional(),
  });
  return fields({
    version: whole(1).optional(),
    title: text(SCENARIO_LIMITS.title),
    briefing: text(SCENARIO_LIMITS.briefing, /(?:(?!\n)[\s\p{Cc}])+/gu).optional(),
    units: unit,
    map: fields({
      ...MAP_FIELDS,
      rebelLine: length.optional(),
      imperialLine: length.optional(),
      trench: MAP_FIELDS.trench.optional(),
      turrets: listOf(MAP_FIELDS.turrets.element, MAX.turrets).default([]),
    }),
    asteroids: listOf(fields({ shape: whole(1, SHAPES.length), pose }), SCENARIO_LIMITS.asteroids).default([]),
    rounds: also({ none: undefined, nolimit: undefined }, whole(1, MAX_ROUND_LIMIT).optional()),
    initiative: side.default('rebels'),
    squads: listOf(squad, MAX.seats),
    objectives: listOf(objective, MAX_OBJECTIVES),
    trenchTurrets: flag.default(true),
    hardTurrets: flag.default(false),
    tiesReturn: flag.default(false),
    challenge: fields({
      side,
      opponent: oneOf(LEVELS).default('cadet'),
      difficulty: oneOf(DIFFICULTIES).default('medium'),
      minutes: whole(1, 600).default(10),
      silver: feat,
      gold: feat,
    }).optional(),
  });
}
export type ScenarioFile = z.infer<ReturnType<typeof fileSchema>>;

const ITEM_NAMES: Record<string, string> = {
  squads: 'squad',
  ships: 'ship',
  upgrades: 'upgrade',
  asteroids: 'asteroid',
  objectives: 'objective',
  turrets: 'turret',
};

/** Such as "Squad 2's ship 1's pose.x". Lists are counted from 1, as a person would. */
export function fieldName(path: PropertyKey[]): string {
  const dotted = path.map(String).join('.');
  const name = dotted.replace(
    /(\w+)\.(\d+)(\.?)/g,
    (_, list: string, place: string, dot: string) => `${ITEM_NAMES[list] ?? list} ${Number(place) + 1}${dot && "'s "}`,
  );
  return name === dotted ? dotted || 'The scenario' : capitalised(name.replace(/^map\./, ''));
}

const OTHER_FILES = { pilots: 'a squad', trench: 'a map', spaces: "a board's figures", cards: "a board's figures" };

/** Building the schema takes time that start-up should not pay, so it is kept with the cards on first use. */
const schemas = attachment<ReturnType<typeof fileSchema>>();

export function readScenarioFields(input: unknown): ScenarioFile {
  const given = isRecord(input) ? input : {};
  const other = Object.entries(OTHER_FILES).find(([key]) => key in given && !('squads' in given));
  if (other) throw new Refusal(`It is ${other[1]}, not a scenario.`);
  if (Number(given.version) > FILE_VERSION)
    throw new Refusal(`Its version is ${quoted(given.version)}, so it needs a newer Yavin Tabletop.`);
  return readFields(schemas.get(allCards()) ?? schemas.set(allCards(), fileSchema()), input, fieldName);
}
