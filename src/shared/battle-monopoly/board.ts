// The 40 spaces (BM-3 to BM-6). docs/rules/battle-monopoly-tables.md says which figures are classic Monopoly's.
import type { Side } from '../play';

export type Alignment = Side | 'neutral';

export const REGION_NAMES = {
  dagobah: 'Dagobah',
  hoth: 'Hoth',
  tatooine: 'Tatooine',
  yavin: 'Yavin 4',
  cloudCity: 'Cloud City',
  deathStar: 'Death Star',
  endor: 'Endor',
  coruscant: 'Coruscant',
} as const;
export type Region = keyof typeof REGION_NAMES;
export const REGIONS = Object.keys(REGION_NAMES) as Region[];

export type SpaceKind =
  'lot' | 'starship' | 'utility' | 'card' | 'go' | 'jail' | 'freeParking' | 'goToJail' | 'dockingTax' | 'bounty';

/** What no correction changes. */
export interface Space {
  kind: SpaceKind;
  alignment: Alignment;
  /** Also set for the spaces between a region's lots (BM-5). */
  region: Region | null;
  /** A starship's bonus ship to ship (BM-29). */
  shipBonus: number;
}

/** A game reads these through edition.ts, since its own may be corrected. */
interface PrintedSpace extends Space {
  name: string;
  /** Zero for a space that cannot be owned. */
  price: number;
  /** A lot's rent when bare, with one to four fighters, and with a capital ship. */
  rents: readonly number[];
  build: number;
}

const [R, I, N] = ['rebels', 'imperials', 'neutral'] as const;

function plain(name: string, kind: SpaceKind, alignment: Alignment = N, region: Region | null = null): PrintedSpace {
  return { name, kind, alignment, region, price: 0, rents: [], build: 0, shipBonus: 0 };
}

const lotsIn =
  (region: Region, alignment: Alignment, build: number) => (name: string, price: number, rents: number[]) => ({
    ...plain(name, 'lot', alignment, region),
    price,
    rents,
    build,
  });
const starship = (name: string, side: Side, shipBonus: number) => ({
  ...plain(name, 'starship', side),
  price: 200,
  shipBonus,
});
const utility = (name: string, alignment: Alignment, region: Region) => ({
  ...plain(name, 'utility', alignment, region),
  price: 150,
});
const cardSpace = (side: Side, region: Region | null) =>
  plain(side === R ? 'Rebel Card' : 'Imperial Card', 'card', side, region);

const dagobah = lotsIn('dagobah', N, 50);
const hoth = lotsIn('hoth', R, 50);
const tatooine = lotsIn('tatooine', N, 100);
const yavin = lotsIn('yavin', R, 100);
const cloudCity = lotsIn('cloudCity', N, 150);
const deathStar = lotsIn('deathStar', I, 150);
const endor = lotsIn('endor', N, 200);
const coruscant = lotsIn('coruscant', I, 200);

export const BOARD: readonly PrintedSpace[] = [
  plain('Go', 'go'),
  dagobah('Swamp', 60, [2, 10, 30, 90, 160, 250]),
  cardSpace(R, 'dagobah'),
  dagobah("Yoda's Hut", 60, [4, 20, 60, 180, 320, 450]),
  plain('Docking Tax', 'dockingTax'),
  starship('TIE Fighter', I, 1),
  hoth('Echo Base', 100, [6, 30, 90, 270, 400, 550]),
  cardSpace(I, 'hoth'),
  hoth('Frozen Plains', 100, [6, 30, 90, 270, 400, 550]),
  hoth('North Ridge', 120, [8, 40, 100, 300, 450, 600]),
  plain('Jail', 'jail'),
  tatooine('Lars Homestead', 140, [10, 50, 150, 450, 625, 750]),
  utility('Moisture Farm', N, 'tatooine'),
  tatooine('Mos Eisley', 140, [10, 50, 150, 450, 625, 750]),
  tatooine("Jabba's Palace", 160, [12, 60, 180, 500, 700, 900]),
  starship('Millennium Falcon', R, 3),
  yavin('War Room', 180, [14, 70, 200, 550, 750, 950]),
  cardSpace(R, 'yavin'),
  yavin('Massassi Temple', 180, [14, 70, 200, 550, 750, 950]),
  yavin('Temple Throne Room', 200, [16, 80, 220, 600, 800, 1000]),
  plain('Free Parking', 'freeParking'),
  cloudCity('Landing Platform', 220, [18, 90, 250, 700, 875, 1050]),
  cardSpace(I, 'cloudCity'),
  cloudCity('Carbon-Freezing Chamber', 220, [18, 90, 250, 700, 875, 1050]),
  cloudCity('Reactor Control Room', 240, [20, 100, 300, 750, 925, 1100]),
  starship('X-Wing', R, 2),
  deathStar('Landing Bay', 260, [22, 110, 330, 800, 975, 1150]),
  deathStar('Throne Room', 260, [22, 110, 330, 800, 975, 1150]),
  utility('Reactor Core', I, 'deathStar'),
  deathStar('Central Core', 280, [24, 120, 360, 850, 1025, 1200]),
  plain('Go To Jail', 'goToJail'),
  endor('Forest', 300, [26, 130, 390, 900, 1100, 1275]),
  endor('Shield Generator', 300, [26, 130, 390, 900, 1100, 1275]),
  cardSpace(R, 'endor'),
  endor('Ewok Village', 320, [28, 150, 450, 1000, 1200, 1400]),
  starship('Star Destroyer', I, 4),
  cardSpace(I, null),
  coruscant('Monument Square', 350, [35, 175, 500, 1100, 1300, 1500]),
  plain('Bounty', 'bounty', I, 'coruscant'),
  coruscant('Imperial Palace', 400, [50, 200, 600, 1400, 1700, 2000]),
];

/** By how many of them the owner has. */
export const STARSHIP_RENTS = [25, 50, 100, 200];
export const UTILITY_FACTORS = [4, 10];

/** The spaces that the rules name. */
export const AT = {
  go: 0,
  tieFighter: 5,
  echoBase: 6,
  jail: 10,
  larsHomestead: 11,
  moistureFarm: 12,
  jabbasPalace: 14,
  falcon: 15,
  warRoom: 16,
  freeParking: 20,
  landingPlatform: 21,
  carbonChamber: 23,
  reactorControlRoom: 24,
  xWing: 25,
  landingBay: 26,
  reactorCore: 28,
  goToJail: 30,
  starDestroyer: 35,
  bounty: 38,
  imperialPalace: 39,
} as const;

export function printedAt(space: number): PrintedSpace {
  const found = BOARD[space];
  if (!found) throw new Error(`There is no space ${space}.`);
  return found;
}

/** Only what no correction can change. Names and amounts come from `edition.ts`. */
export const spaceAt = (space: number): Space => printedAt(space);

export const isProperty = (space: number): boolean => printedAt(space).price > 0;

export const spacesWhere = (holds: (space: PrintedSpace) => boolean): number[] =>
  BOARD.flatMap((space, index) => (holds(space) ? [index] : []));

export const SPACES = spacesWhere(() => true);
export const PROPERTIES = SPACES.filter(isProperty);
export const STARSHIPS = spacesWhere(({ kind }) => kind === 'starship');
export const UTILITIES = spacesWhere(({ kind }) => kind === 'utility');

/** Each region's lots, in board order. */
export const LOTS = Object.fromEntries(
  REGIONS.map((name) => [name, spacesWhere(({ kind, region }) => kind === 'lot' && region === name)]),
) as Record<Region, number[]>;

/** The region that a lot belongs to. Null for any other space, even one inside a region. */
export function groupOf(space: number): Region | null {
  const { kind, region } = spaceAt(space);
  return kind === 'lot' ? region : null;
}

/** Negative steps go backwards. */
export const ahead = (space: number, steps: number): number => (space + steps + BOARD.length) % BOARD.length;
export const stepsBetween = (from: number, to: number): number => ahead(to, -from);

export const ALIGNMENT_NAMES: Record<Alignment, string> = {
  rebels: 'Rebel',
  imperials: 'Imperial',
  neutral: 'Neutral',
};
