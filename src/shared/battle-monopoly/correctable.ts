// Every name and figure that can be corrected, with its usual value. The editor, the file and the recap all work from it.
import { count } from '../words';
import { LOTS, REGIONS, REGION_NAMES, SPACES, STARSHIP_RENTS, UTILITY_FACTORS, isProperty, printedAt } from './board';
import type { CardKey } from './card-ids';
import { CARD_AMOUNTS, correctionsSchema, type CardAmount, type CardAmounts, type Measure } from './corrections';
import type { Edition } from './edition';

export type Value = string | number;

export interface Figure {
  /** Unique among all figures. */
  id: string;
  /** Where the corrections hold it. */
  path: string[];
  /** For one of several that are held together, such as a lot's rents: their usual values, and its place among them. */
  among?: { list: readonly number[]; place: number };
  label: string;
  measure: Measure | 'name';
  usual: Value;
  /** It comes from classic Monopoly or from us, and not from the 1997 set. See docs/rules/battle-monopoly-tables.md. */
  isGuess: boolean;
}

/** A space, a region or a card, or the rents that all starships or both utilities share. */
export interface Entry {
  section: 'spaces' | 'regions' | 'cards' | 'starshipRents' | 'utilityFactors';
  /** A space's number, a region's id or a card's key. */
  key: string;
  /** The usual one. */
  name: string;
  figures: Figure[];
}

export interface PrintedCard {
  key: CardKey;
  title: string;
  amounts: CardAmounts;
}

export const RENT_LABELS = ['Bare rent', ...[1, 2, 3, 4].map((fighters) => count(fighters, 'fighter')), 'Capital ship'];

const [SWAMP, CENTRAL_CORE] = [1, 29];
const KNOWN_AMOUNTS = ['RC-4', 'RC-8'];
const KNOWN_TITLES = ['IC-9', 'IC-12', 'IC-13', 'RC-5', 'RC-6', 'RC-7', 'RC-8', 'RC-9', 'RC-11', 'RC-13'];

const figure = (path: string[], label: string, measure: Figure['measure'], usual: Value, isGuess = false): Figure => ({
  id: path.join('.'),
  path,
  label,
  measure,
  usual,
  isGuess,
});

const several = (path: string[], labels: string[], measure: Measure, list: readonly number[]): Figure[] =>
  list.map((usual, place) => ({
    ...figure(path, labels[place] ?? '', measure, usual, true),
    id: [...path, place].join('.'),
    among: { list, place },
  }));

function spaceEntry(space: number): Entry {
  const { name, price, rents } = printedAt(space);
  const at = (field: string) => ['spaces', String(space), field];
  const figures = [
    figure(at('name'), 'Name', 'name', name),
    ...(isProperty(space) ? [figure(at('price'), 'Price', 'money', price)] : []),
    ...several(at('rents'), RENT_LABELS, 'money', rents).map((rent, level) => ({
      ...rent,
      isGuess: level === 0 ? space === CENTRAL_CORE : space !== SWAMP,
    })),
  ];
  return { section: 'spaces', key: String(space), name, figures };
}

function cardEntry({ key, title, amounts }: PrintedCard): Entry {
  const isClassic = /^[RI]C/.test(key);
  const figures = [
    figure(['cards', key, 'title'], 'Title', 'name', title, isClassic && !KNOWN_TITLES.includes(key)),
    ...(Object.entries(amounts) as [CardAmount, number][]).map(([amount, usual]) => {
      const { label, measure } = CARD_AMOUNTS[amount];
      return figure(['cards', key, amount], label, measure, usual, isClassic && !KNOWN_AMOUNTS.includes(key));
    }),
  ];
  return { section: 'cards', key, name: title, figures };
}

/** Only the main process knows the cards. */
export const entriesWith = (cards: PrintedCard[]): Entry[] => [
  ...SPACES.map(spaceEntry),
  ...REGIONS.map((key): Entry => {
    const [name, [lot = 0]] = [REGION_NAMES[key], LOTS[key]];
    const figures = [
      figure(['regions', key, 'name'], 'Name', 'name', name),
      figure(['regions', key, 'build'], 'Each unit', 'build', printedAt(lot).build, lot !== SWAMP),
    ];
    return { section: 'regions', key, name, figures };
  }),
  {
    section: 'starshipRents',
    key: 'starshipRents',
    name: 'Starship rent',
    figures: several(
      ['starshipRents'],
      [1, 2, 3, 4].map((ships) => count(ships, 'ship')),
      'money',
      STARSHIP_RENTS,
    ),
  },
  {
    section: 'utilityFactors',
    key: 'utilityFactors',
    name: 'Utility rent',
    figures: several(['utilityFactors'], ['One utility', 'Both utilities'], 'timesDice', UTILITY_FACTORS),
  },
  ...cards.map(cardEntry),
];

const heldAt = (tree: unknown, path: readonly Value[]): unknown =>
  path.reduce((branch, key) => Object(branch)[key], tree);

/** A copy with this leaf. Undefined takes the leaf out, and with it every branch that is left empty. */
function withLeaf(tree: unknown, [key, ...rest]: string[], leaf: unknown): unknown {
  if (key === undefined) return leaf;
  const entries = Object.entries({ ...Object(tree), [key]: withLeaf(heldAt(tree, [key]), rest, leaf) });
  const kept = entries.filter(([, branch]) => branch !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export const valueOf = ({ figures }: Edition, { path, among, usual }: Figure): Value =>
  (heldAt(figures, among ? [...path, among.place] : path) as Value | undefined) ?? usual;

export const isCorrected = (edition: Edition, figure: Figure): boolean => valueOf(edition, figure) !== figure.usual;

/** The edition with these values. A usual value is no correction, so it is not kept. */
export function corrected(edition: Edition, values: Iterable<[Figure, Value]>): Edition {
  let tree: unknown = edition.figures;
  for (const [{ path, among, usual }, value] of values) {
    const leaf = among ? ((heldAt(tree, path) ?? among.list) as Value[]).with(among.place, value) : value;
    tree = withLeaf(tree, path, String(leaf) === String(among?.list ?? usual) ? undefined : leaf);
  }
  return tree === undefined ? {} : { figures: correctionsSchema.parse(tree) };
}

/** How many values are held. A list counts only those of its values that differ. */
export function correctionCount(edition: Edition): number {
  const onBoard = entriesWith([]).flatMap(({ figures }) => figures.filter((each) => isCorrected(edition, each)));
  return onBoard.length + Object.values(edition.figures?.cards ?? {}).flatMap(Object.keys).length;
}
