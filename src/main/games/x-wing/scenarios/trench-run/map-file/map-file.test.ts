import fs from 'node:fs';
import { Match } from '@engine/match';
import { Refusal } from '@engine/refusal';
import { playOut, recordGame } from '@engine/simulation';
import { defaultSetup } from '@shared/x-wing/setup';
import { tableOf } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { storedTerms } from '../../../formats';
import { start } from '../../../stepping';
import { trenchRun } from '../../..';
import { DEFAULT_MAP } from '../maps';
import { openingPlay } from '../setup/opening';
import { checkMap, readMapFile } from '.';
import { randomMap } from './testing/random-map';

const read = (file) => readMapFile(Buffer.from(JSON.stringify(file)));
const { laneY, rowOffset, ...TRENCH } = DEFAULT_MAP.trench;
const BARE = { ...DEFAULT_MAP, trench: TRENCH, port: undefined };
const trench = (change) => ({ trench: { ...TRENCH, ...change } });
const turrets = (...points) => ({ turrets: points.map(([x, y]) => ({ x, y })) });
const inRow = (length) => turrets(...Array.from({ length }, (_, place) => [200 + 40 * place, 100]));

describe('a map file', () => {
  it("gives the default map's lanes, rows and port when they are left out", () => {
    expect(read(BARE)).toEqual(DEFAULT_MAP);
  });

  it('keeps them when they are given', () => {
    const own = { laneY: { left: 490, middle: 445, right: 405 }, rowOffset: { imperials: 60, rebels: 100 } };
    const map = { ...BARE, ...trench(own), port: { x: 1700, y: 440 } };
    expect(read(map)).toEqual(map);
  });

  it('takes keys in any case, quoted numbers, nulls and comments', () => {
    const text = JSON.stringify({ ...BARE, width: '1800', port: null, units: 'Millimetres' });
    const typed = `// ours\r\n${text.replace('rebelLine', 'rebel_line').replace('zones', 'ZONES')}`;
    expect(readMapFile(Buffer.from(`\ufeff${typed}`, 'utf16le'))).toEqual(DEFAULT_MAP);
  });

  it("reads the manual's example, in inches", () => {
    const example = fs.readFileSync('docs/example-map.json');
    expect(fs.readFileSync('docs/playing/maps.md', 'utf8')).toContain(example.toString());
    const map = readMapFile(example);
    expect(map).toMatchObject({
      width: 1524,
      rebelLine: 152.4,
      trench: { zones: 5, laneY: { left: 508, middle: 457.2, right: 406.4 }, rowOffset: { rebels: 152.4 } },
      port: { x: 1336.2, y: 457.2 },
    });
    expect(checkMap(map)).toEqual(map);
  });
});

describe('a refusal names the field, the value and the fix', () => {
  it.each([
    [{ widht: 1 }, 'The map has an unknown field, "widht". Did you mean "width"?'],
    [trench({ colour: 1 }), 'trench has an unknown field, "colour". Its fields are startX, zones'],
    [{ Width: 1 }, 'The map has "width" twice'],
    [{ height: undefined }, 'height is missing. Give a plain number'],
    [{ turrets: undefined }, 'turrets is missing. Give a list'],
    [{ width: '1,800' }, 'width is "1,800", but must be a plain number'],
    [{ turrets: [{ x: 500 }] }, "Turret 1's y is missing"],
    [{ units: 'feet' }, 'units is "feet", but must be "mm", "cm" or "in"'],
    [{ name: 'n'.repeat(61) }, 'at most 60 characters'],
    [{ pilots: [] }, 'It is a squad, not a map'],
    [{ width: 72 }, 'width is 72 mm, but must be at least 600 mm: check "units"'],
    [{ units: 'in' }, 'width is 1800 in, but must be at most 157.48 in'],
    [{ height: 4000.0004 }, 'must be at most 4000 mm'],
    [{ height: 599 }, 'height is 599 mm, but must be at least 600 mm'],
    [{ rebelLine: 99 }, 'rebelLine is 99 mm, but must be at least 100 mm'],
    [{ rebelLine: 1650, imperialLine: 150 }, 'rebelLine is 1650 mm, but must be at most 1400 mm'],
    [{ imperialLine: 150 }, 'imperialLine is 150 mm, but must be at least 450 mm: both lines are measured from'],
    [{ imperialLine: 1701 }, 'imperialLine is 1701 mm, but must be at most 1700 mm'],
    [trench({ zones: 2.5 }), 'trench.zones is 2.5, but must be a whole number'],
    [trench({ zones: 0 }), 'trench.zones is 0, but must be 1 to 12'],
    [trench({ zoneLength: 99 }), 'trench.zoneLength is 99 mm, but must be at least 100 mm'],
    [trench({ startX: -1 }), 'trench.startX is -1 mm, but must be at least 0 mm'],
    [{ rebelLine: 601, ...turrets() }, 'trench.startX is 400 mm, but must be at least 401 mm: the trench lies behind'],
    [{ rebelLine: 1000, ...trench({ zones: 2 }), ...turrets() }, 'the trench lies behind rebelLine (1000 mm)'],
    [trench({ startX: 149, zones: 1 }), 'the Rebels could start over the port'],
    [trench({ zones: 8 }), "The trench's end is 2000 mm, but must be at most 1800 mm: lower trench.startX"],
    [trench({ maxY: 494 }), 'trench.maxY is 494 mm, but must be at least 495 mm'],
    [trench({ maxY: 901 }), 'trench.maxY is 901 mm, but must be at most 900 mm'],
    [trench({ laneY: { ...laneY, left: 489 } }), 'trench.laneY.left is 489 mm, but must be at least 490 mm'],
    [trench({ laneY: { ...laneY, right: 500 } }), 'trench.laneY.right is 500 mm, but must be at most 425 mm'],
    [trench({ rowOffset: { ...rowOffset, rebels: 89 } }), 'rowOffset.rebels is 89 mm, but must be at least 90 mm'],
    [{ port: { x: 400, y: 450 } }, 'port.x is 400 mm, but must be at least 1400 mm'],
    [{ port: { x: 1500, y: 600 } }, 'port.y is 600 mm, but must be at most 525 mm'],
    [{ width: 2400, ...trench({ zones: 9 }) }, 'before round 11'],
    [turrets([169, 100]), "Turret 1's x is 169 mm, but must be at least 170 mm"],
    [turrets([500, 881]), "Turret 1's y is 881 mm, but must be at most 880 mm"],
    [turrets([500, 356]), 'Turret 1, at x 500 mm and y 356 mm, overlaps the trench'],
    [turrets([500, 100], [539, 139]), 'Turret 2, at x 539 mm and y 139 mm, overlaps turret 1'],
    [inRow(27), 'turrets lists 27, but this map can have at most 26'],
    [{ ...trench({ zones: 12, zoneLength: 100 }), ...inRow(21) }, 'at most 20'],
  ])('%#: %j', (change, message) => {
    expect(() => read({ ...BARE, ...change })).toThrow(message);
  });

  it.each([null, 7, 'map', [], { ...DEFAULT_MAP, width: NaN }, { ...DEFAULT_MAP, port: { x: Infinity, y: 0 } }])(
    'and a value that is no map is refused too: %#',
    (value) => expect(() => checkMap(value)).toThrow(Refusal),
  );
});

it('starts no game with the trench behind the Rebel line, but plays on in one that was saved', () => {
  const setup = { ...defaultSetup(), map: { ...DEFAULT_MAP, rebelLine: 900, turrets: [] } };
  const origin = { game: trenchRun, setup, seed: 1 };
  expect(() => new Match(origin)).toThrow('rebelLine');
  const saved = new Match(origin, { step: 0, choice: null, ...start(openingPlay(setup, 1)) });
  expect(playOut(saved, { rebels: 'random', imperials: 'random' })).toHaveProperty('winner');
});

describe('a map that passes', () => {
  const onMap = (map) => ({ ...defaultSetup(4, 4), map });

  it('passes again unchanged, and fits the save format', () => {
    const format = tableOf(storedTerms());
    const crowded = read({ ...BARE, ...inRow(26) });
    const wide = read({ ...BARE, width: 4000, height: 4000, ...trench({ startX: 0 }) });
    for (const map of [crowded, wide, ...Array.from({ length: 60 }, (_, seed) => randomMap(seed))]) {
      expect(checkMap(map)).toEqual(map);
      expect(format.safeParse(openingPlay(onMap(map), 1).table).error).toBeUndefined();
    }
  });

  it.each([1, 2, 3])('plays to the end with full sides: map %i', (seed) => {
    const origin = { game: trenchRun, setup: onMap(randomMap(seed)), seed };
    expect(recordGame(origin, { rebels: 'cadet', imperials: 'cadet' })).toHaveProperty('winner');
  });
});
