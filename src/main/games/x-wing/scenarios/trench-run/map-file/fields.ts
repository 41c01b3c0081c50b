// The fields of a map file.
import { Refusal } from '@engine/refusal';
import { fields, readFields, unquoted, wanting } from '@engine/files/fields';
import { z } from 'zod';
import { isRecord } from '@engine/files/json';
import { folded } from '@engine/files/spelling';

export const MILLIMETRES_IN = { mm: 1, cm: 10, in: 25.4 };
export type Unit = keyof typeof MILLIMETRES_IN;

/** Drops the noise of a conversion, and the negative zero that JSON cannot keep. */
export const tidy = (length: number): number => Math.round(length * 1e6) / 1e6 + 0;

const UNIT_NAMES: [Unit, RegExp][] = [
  ['mm', /^(mm|millimet(re|er)s?)$/],
  ['cm', /^(cm|centimet(re|er)s?)$/],
  ['in', /^(in|inch|inches)$/],
];
const MAX_NAME = 60;

export const length = z.preprocess(unquoted, z.number(wanting('a plain number, such as 150 or 37.5')));
const point = fields({ x: length, y: length });

export const unit = z.preprocess(
  (input) => UNIT_NAMES.find(([, names]) => typeof input === 'string' && names.test(folded(input)))?.[0] ?? input,
  z.enum(['mm', 'cm', 'in'], wanting('"mm", "cm" or "in"')).optional(),
);

export const MAP_FIELDS = {
  name: z
    .string(wanting(`text of at most ${MAX_NAME} characters`))
    .trim()
    .max(MAX_NAME)
    .optional(),
  units: unit,
  width: length,
  height: length,
  rebelLine: length,
  imperialLine: length,
  trench: fields({
    startX: length,
    zones: z.preprocess(unquoted, z.int(wanting('a whole number'))),
    zoneLength: length,
    minY: length,
    maxY: length,
    laneY: fields({ left: length, middle: length, right: length }).optional(),
    rowOffset: fields({ imperials: length, rebels: length }).optional(),
  }),
  port: point.optional(),
  turrets: z.array(point, wanting('a list such as [{"x": 500, "y": 250}], or [] for none')),
};
const mapFile = fields(MAP_FIELDS);
export type MapFile = z.infer<typeof mapFile>;

/** Turrets are counted from 1, as a person would. */
function nameOf(path: PropertyKey[]): string {
  const [first, place, ...rest] = path.map(String);
  if (first === undefined) return 'The map';
  if (first !== 'turrets' || place === undefined) return path.join('.');
  return [`Turret ${Number(place) + 1}`, ...rest].join("'s ");
}

export function readMapFields(input: unknown): MapFile {
  if (isRecord(input) && 'pilots' in input) throw new Refusal('It is a squad, not a map.');
  if (isRecord(input) && 'squads' in input) throw new Refusal('It is a scenario, not a map.');
  return readFields(mapFile, input, nameOf);
}
