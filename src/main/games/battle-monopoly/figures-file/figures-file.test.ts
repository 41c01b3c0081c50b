import { Refusal } from '@engine/refusal';
import { corrected, correctionCount, entriesWith } from '@shared/battle-monopoly/correctable';
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readFiguresFile } from '.';
import { battleMonopoly as game } from '..';
import { printedCards } from '../cards/printed';
import { writeFigures } from './write';

const bytesOf = (file) => Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));
const read = (file) => readFiguresFile({ name: 'ours.figures', bytes: bytesOf(file) });
const docs = (name: string) => fs.readFileSync(new URL(`../../../../../docs/${name}`, import.meta.url), 'utf8');

const EXAMPLE = {
  spaces: {
    1: { name: 'Dagobah Swamp' },
    6: { price: 110, rents: [8, 35, 95, 280, 420, 575] },
    29: { rents: [26, 120, 360, 850, 1025, 1200] },
    39: { rents: [50, 200, 600, 1400, 1750, 2100] },
  },
  regions: { yavin: { name: 'Yavin Four', build: 110 } },
  starshipRents: [30, 60, 120, 240],
  cards: { 'IC-15': { collect: 75 }, 'RC-16': { title: 'Refit the Fleet', perFighter: 45, perCapital: 120 } },
};

it('reads the example, which the manual prints, however it is saved', () => {
  const text = docs('example.figures');
  expect(docs('playing/figures.md')).toContain(text);
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')])
    expect(readFiguresFile({ name: 'example.figures', bytes })).toEqual({ figures: EXAMPLE });
});

it('writes a line for each thing corrected, by its usual name unless that is shared', () =>
  expect(
    writeFigures({ figures: { spaces: { 2: { name: 'A "card"' }, 6: EXAMPLE.spaces[6] }, utilityFactors: [5, 10] } }),
  ).toBe(`{
  "version": 1,
  "spaces": {
    "2": { "name": "A \\"card\\"" },
    "Echo Base": { "price": 110, "rents": [8, 35, 95, 280, 420, 575] }
  },
  "utilityFactors": [5, 10]
}
`));

it('reads back what it wrote, with every figure corrected', () => {
  const all = entriesWith(printedCards()).flatMap(({ figures }) => figures);
  const edition = corrected(
    {},
    all.map((figure, place) => [figure, figure.measure === 'name' ? `李 // ${place}` : Number(figure.usual) + 1]),
  );
  expect(correctionCount(edition)).toBe(all.length);
  expect(read(writeFigures(edition))).toEqual(edition);
});

describe('as people type it', () => {
  it.each([
    1200,
    '1200',
    ' $1,200 ',
    '1200 credits',
    '1 200',
    '1\u202f200',
    "1'200",
    '1200.00',
    '1200,00',
    '1200$',
    'Cr 1200',
    '１２００',
  ])('reads the amount %j', (price) =>
    expect(read({ spaces: { Forest: { price } } }).figures).toEqual({ spaces: { 31: { price: 1200 } } }),
  );

  it.each(["Yoda's Hut", 'YODA’S HUT', 'yodas_hut', '3', '03', '#3', 'space 3'])('finds the space %j', (key) =>
    expect(read({ SPACES: { [key]: { Price: 70 } } }).figures).toEqual({ spaces: { 3: { price: 70 } } }),
  );

  it.each(['Bowcaster', 'the bowcaster', 'A-40', 'RA-40', 'ia 40', 'a40'])('finds the card %j', (key) =>
    expect(read({ cards: { [key]: { amount: 70 } } }).figures).toEqual({ cards: { 'A-40': { price: 70 } } }),
  );

  it.each([
    { rents: '2 / 10 / 30 / 90 / 160 / $1,250' },
    { rents: '2, 10, 30, 90, 160, 1,250' },
    { rent: [2, 10, 30, 90, 160, 1250] },
    { rent: '2; 10; 30; 90; 160; 1250' },
    { rents: [null, '', null, null, null, 1250], name: '', price: null },
    { price: 60, rent: 2, rents: [2, 10, 30, 90, 160, 1250], build: 50, mortgage: 30 },
  ])('reads the deed %j', (Swamp) =>
    expect(read({ spaces: { Swamp } }).figures).toEqual({ spaces: { 1: { rents: [2, 10, 30, 90, 160, 1250] } } }),
  );

  it("takes a lot's building cost for its region, and units after factors and percentages", () =>
    expect(
      read({ spaces: { Forest: { build: 210 } }, utility_factors: ['5x', '12 × dice'], cards: { 'A-34': '8%' } })
        .figures,
    ).toEqual({ regions: { endor: { build: 210 } }, utilityFactors: [5, 12], cards: { 'A-34': { percent: 8 } } }));

  it('goes by the usual names, so two can be swapped', () =>
    expect(read({ spaces: { Forest: { name: 'Swamp' }, Swamp: { name: ' Forest\t' } } }).figures).toEqual({
      spaces: { 1: { name: 'Forest' }, 31: { name: 'Swamp' } },
    }));

  it('keeps no usual value', () =>
    expect(read({ spaces: { Swamp: { name: 'Swamp', price: 60 } }, cards: {} })).toEqual({}));
});

const swamp = (fields) => ({ spaces: { Swamp: fields } });

it.each([
  [swamp({ price: -5 }), 'Space "Swamp": "price" is -5, but must be a whole number from 0 to 10,000.'],
  [swamp({ price: 10_001 }), '"price" is 10001, but must be'],
  [swamp({ price: 60.5 }), '"price" is 60.5, but must be a whole number'],
  [swamp({ price: '1.200' }), 'Write thousands as 1200 or "1,200".'],
  ['{"spaces": {"Swamp":\n{"price": 1.000}}}', '"price" at line 2 has 1.000.'],
  [swamp({ price: '12,34' }), '"price" is "12,34"'],
  [swamp({ price: '5%' }), '"price" is "5%"'],
  [swamp({ price: [60] }), '"price" is a list'],
  [swamp({ prise: 60 }), 'Space "Swamp" has an unknown field, "prise". Did you mean "price"?'],
  [swamp(60), 'Space "Swamp" is 60, but must be an object with the fields name, price, rents'],
  [swamp({ rents: [1, 2, 3] }), '"rents" has 3 values, but must be a list of 6: bare rent, 1 fighter'],
  ['{"spaces": {"39": {"rents": [50, 200, 600, 1,400, 1,700, 2,100]}}}', 'write 1200 with no comma'],
  [swamp({ rents: '2,10,30,90,1,200' }), '"rents" has 1 value'],
  [swamp({ rents: [1, 2, 'lots', 4, 5, 6] }), '"rents" (2 fighters) is "lots"'],
  [swamp({ name: 'x'.repeat(31) }), 'must be at most 30 characters'],
  [swamp({ name: 'a\u202eb' }), 'must be plain text, with no hidden characters'],
  [swamp({ name: '\u001b[31m' }), '"name" is "\\u001b[31m"'],
  [swamp({ price: 80, mortgage: 30 }), '"mortgage" is 30, but is always half the price, which makes it 40.'],
  [
    { spaces: { Swamp: { price: 70 }, 1: { price: 80 } } },
    'Space "1": "price" is 80, but Space "Swamp": "price" is 70.',
  ],
  [{ spaces: { 1: { build: 60 }, 3: { build: 70 } } }, "A region's lots have one building cost."],
  [{ regions: { Hoth: { build: 0 } } }, 'Region "Hoth": "build" is 0, but must be a whole number from 10 to 10,000.'],
  [{ spaces: { 'Eco Base': {} } }, '"spaces" has "Eco Base", which is no space. Did you mean "Echo Base"?'],
  [{ spaces: { 40: {} } }, 'its number from 0 (Go) to 39'],
  [{ spaces: { 3.9: {} } }, '"3.9", which is no space'],
  ['{"spaces": {"__proto__": {"price": 1}}}', '"__proto__", which is no space'],
  [{ spaces: { 'Rebel Card': {} } }, 'the name of 3 spaces. Write "2", "17" or "33".'],
  [{ spaces: { 'X-Wing': { rents: [1] } } }, 'in "starshipRents"'],
  [{ spaces: { Bounty: { price: 100 } } }, 'a house rule'],
  [{ spaces: [{ name: 'Swamp' }] }, '"spaces" is a list, but must be an object with a field for each space'],
  [{ cards: { 'Advance to Go': {} } }, 'Write "RC-1" or "IC-1".'],
  [{ cards: { Dividend: { pay: 5 } } }, 'Card "Dividend" has an unknown field, "pay". Its fields are title, collect'],
  [{ utilityFactors: [0, 10] }, '"utilityFactors" (one utility) is 0, but must be a whole number from 1 to 100.'],
  [{ space: {} }, 'The file has an unknown field, "space". Did you mean "spaces"?'],
  [{ version: 2, auctions: {} }, '"version" is 2, but this app reads version 1.'],
  [[], 'The file is a list'],
  ['{"spaces": {', 'line 1, column 13'],
  [{ faction: 'rebel', pilots: [] }, 'It is an X-Wing squad'],
  [docs('example-map.json'), 'It is a Trench Run map'],
  [
    fs.readFileSync(new URL('../../x-wing/scenarios/challenges/cornered.scenario', import.meta.url), 'utf8'),
    'It is an X-Wing scenario',
  ],
])('refuses case %#, saying where and why', (file, message) => {
  expect(() => read(file)).toThrow(Refusal);
  expect(() => read(file)).toThrow(/^ours.figures cannot be used\. /);
  expect(() => read(file)).toThrow(message);
});

it('sets a game up from a file, and from no other kind', () => {
  const file = { name: 'ours.figures', bytes: bytesOf(docs('example.figures')) };
  const setup = game.setupFromFiles([{ ...file, kind: 'figures' }], 2, { bounty: 100 });
  expect(game.start(setup, 1).state.context.table).toMatchObject({ figures: EXAMPLE, settings: { bounty: 100 } });
  expect(game.rights.rematch(setup)).toMatchObject({ figures: EXAMPLE });
  expect(() => game.setupFromFiles([{ ...file, kind: 'map' }])).toThrow('takes no map file');
});
