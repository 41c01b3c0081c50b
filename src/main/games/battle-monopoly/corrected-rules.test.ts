import { AT } from '@shared/battle-monopoly/board';
import { ALL_CARDS, cardFor } from '@shared/battle-monopoly/card-ids';
import { corrected, entriesWith } from '@shared/battle-monopoly/correctable';
import { reworded } from '@shared/battle-monopoly/edition';
import { defaultSetup } from '@shared/battle-monopoly/setup';
import { expect, it } from 'vitest';
import { battleMonopoly as game } from '.';
import { faceOf } from './cards/faces';
import { printedCards } from './cards/printed';
import { MORTGAGED, lukeWith, scenario } from './testing/scenario';

const figures = {
  spaces: {
    6: { name: 'Ice Fort', price: 105, rents: [7, 31, 91, 271, 401, 551] },
    8: { price: 0, rents: [0, 1, 2, 3, 4, 5] },
  },
  regions: { hoth: { name: 'Ilum', build: 55 } },
  starshipRents: [30, 60, 120, 240],
  utilityFactors: [5, 12],
};

it.each([
  [[6], 6, 7, 'Han paid Vader $7 in rent at Ice Fort.'],
  [[6, 8, 9], 6, 14, 'Han paid Vader $14 in rent at Ice Fort (owning all of Ilum doubles it).'],
  [[8], 8, 0, 'Han pays no rent at Frozen Plains: its deed asks none.'],
  [[25], 25, 30, 'Han paid Vader $30 in rent at X-Wing.'],
])('an owner of %j charges the corrected rent at %i', (owns, space, rent, line) => {
  const played = scenario({ han: {}, vader: { owns } }, { figures }).landOn(space);
  expect(played.log).toContain(line);
  expect(played.cash('han')).toBe(1500 - rent);
});

it('sells a property that is priced at nothing', () => {
  const played = lukeWith({}, { figures }).landOn(8).choose('buy');
  expect([played.deed(8).owner, played.cash('luke')]).toEqual(['luke', 1500]);
});

it('BR-4: rounds half of an odd price or building cost down, and the interest up', () => {
  expect(lukeWith({ owns: [6] }, { figures }).option('mortgage:6').cash).toBe(52);
  expect(lukeWith({ owns: { 6: MORTGAGED } }, { figures }).option('lift:6').cash).toBe(-58);
  const built = lukeWith({ owns: { 6: { fighters: 1 }, 8: {}, 9: {} } }, { figures });
  expect([built.option('buildFighter:8').cash, built.option('sellFighter:6').cash]).toEqual([-55, 27]);
});

it('plays a card by its corrected title and amount', () => {
  const cards = { 'IC-15': { title: 'Windfall', collect: 75 } };
  const played = scenario({ vader: {}, luke: {} }, { figures: { cards } })
    .stack('IC-15', 'IC-16')
    .landOn(7)
    .choose('card:IC-15');
  expect(played.log).toEqual(
    expect.arrayContaining(['Vader picked the Imperial card Windfall.', 'Vader collected $75 as a dividend.']),
  );
});

it('shows every amount that can be corrected on its own card', () => {
  const amounts = entriesWith(printedCards())
    .filter(({ section }) => section === 'cards')
    .flatMap(({ key, figures: [, ...own] }) => own.map((figure) => ({ card: cardFor(key), figure })));
  expect(amounts.length).toBeGreaterThan(40);
  for (const { card, figure } of amounts) {
    const face = JSON.stringify(faceOf(corrected({}, [[figure, 87]]), card));
    expect(face, figure.id).toMatch(/\b87\b/);
  }
});

it("leaves no amount on a card uncorrectable but the characters' own and the salary", () => {
  const all = entriesWith(printedCards()).flatMap((entry) => entry.figures.filter(({ measure }) => measure !== 'name'));
  const edition = corrected(
    {},
    all.map((figure) => [figure, 87]),
  );
  const left = ALL_CARDS.flatMap(
    (card) => JSON.stringify(faceOf(edition, card)).match(/(Artoo takes )?\$\d+( for landing)?|\d+%/g) ?? [],
  );
  expect(new Set(left)).toEqual(new Set(['$87', '$174', '87%', 'Artoo takes $50', '$500 for landing']));
});

it('puts swapped names into a sentence once, and as they are', () => {
  const spaces = { 19: { name: 'Throne Room' }, 27: { name: '$& Hoth' } };
  expect(reworded({ figures: { ...figures, spaces } }, 'Temple Throne Room, Throne Room, Hoth, Jail')).toBe(
    'Throne Room, $& Hoth, Ilum, Jail',
  );
});

it('calls the pot after the corrected Free Parking, in a debt, the log and the recap', () => {
  const played = lukeWith(
    { cash: 50, owns: [6] },
    {
      figures: { spaces: { [AT.freeParking]: { name: 'Cantina' } } },
      settings: { finesToPot: true, adventures: false },
    },
  ).landOn(AT.bounty);
  expect(played.decision.prompt).toBe('You owe the Cantina pot $75');
  expect(played.choose('raise').log).toContainEqual(expect.stringContaining('Luke paid the Cantina pot $75'));
  expect(game.chronicle.situation(played.view).houseRules[0].text).toContain('whoever lands on Cantina.');
});

it.each([
  [{ 'A-19': { title: 'Curfew' } }, 'Curfew', 'Curfew'],
  [{}, 'Imperial Crack Down', 'Crack Down'],
])('names the Crack Down by the corrections %j', (cards, title, brief) => {
  const played = lukeWith({ isCrackedDown: true, space: 5, owns: [6] }, { figures: { cards } });
  expect(played.decision.hint).toContain(`The ${title} holds you`);
  expect(played.aids.sheets.luke.conditions[0].label).toBe(brief);
  expect(played.choose('step').log).toContain(`Luke reached Rebel territory and is clear of the ${brief}.`);
});

it('says in the recap what is corrected, and stores nothing for a game with no corrections', () => {
  const recap = (options) => game.chronicle.situation(lukeWith({}, options).view).houseRules;
  expect(recap({ figures })).toContainEqual({
    label: '23 corrected figures',
    text: expect.stringMatching(/^Echo Base is called Ice Fort\. Echo Base, price: \$105 in place of \$100\./),
  });
  expect(recap({})).toEqual([]);
  expect(game.start(defaultSetup(), 1).state.context.table).not.toHaveProperty('figures');
});

it.each([
  { spaces: { 40: {} } },
  { spaces: { 6: { price: 10_001 } } },
  { spaces: { 6: { rents: [1] } } },
  { spaces: { 6: { name: 'a\nb' } } },
  { regions: { hoth: { build: 0 } } },
  { cards: { 'RA-40': {} } },
])('refuses a set-up with %j', (bad) =>
  expect(() => game.start({ ...defaultSetup(), figures: bad }, 1)).toThrow('(figures.'),
);
