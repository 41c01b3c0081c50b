// The names and figures that one game is played with: its corrections, and for the rest what is printed.
// Each is one look-up in the corrections, so there is no corrected board to work out or to keep.
import {
  AT,
  PROPERTIES,
  REGIONS,
  REGION_NAMES,
  STARSHIP_RENTS,
  UTILITY_FACTORS,
  printedAt,
  type Region,
} from './board';
import { cardKey, type CardId } from './card-ids';
import type { CardAmount, Corrections } from './corrections';

/** A table, a view or a set-up. */
export interface Edition {
  figures?: Corrections;
}

export const spaceName = ({ figures }: Edition, space: number): string =>
  figures?.spaces?.[space]?.name ?? printedAt(space).name;

export const spaceNames = (edition: Edition, spaces: readonly number[]): string[] =>
  spaces.map((space) => spaceName(edition, space));

/** A token that moves to Jail only visits. */
export const destinationName = (edition: Edition, space: number): string =>
  space === AT.jail ? 'Just Visiting' : spaceName(edition, space);

export const regionName = ({ figures }: Edition, region: Region): string =>
  figures?.regions?.[region]?.name ?? REGION_NAMES[region];

/** It may be 0 for a property too, so `isProperty` says what can be owned. */
export const priceOf = ({ figures }: Edition, space: number): number =>
  figures?.spaces?.[space]?.price ?? printedAt(space).price;

/** A lot's rent when bare, with one to four fighters, and with a capital ship. */
export const rentsOf = ({ figures }: Edition, lot: number): readonly number[] =>
  figures?.spaces?.[lot]?.rents ?? printedAt(lot).rents;

export function buildCost({ figures }: Edition, lot: number): number {
  const { region, build } = printedAt(lot);
  return (region ? figures?.regions?.[region]?.build : undefined) ?? build;
}

/** By how many of them the owner has. */
export const starshipRents = ({ figures }: Edition): readonly number[] => figures?.starshipRents ?? STARSHIP_RENTS;
export const utilityFactors = ({ figures }: Edition): readonly number[] => figures?.utilityFactors ?? UTILITY_FACTORS;

export const titleOf = ({ figures }: Edition, card: CardId, printed: string): string =>
  figures?.cards?.[cardKey(card)]?.title ?? printed;

export const amountOn = ({ figures }: Edition, card: CardId, amount: CardAmount, printed: number): number =>
  figures?.cards?.[cardKey(card)]?.[amount] ?? printed;

/** The cards that the rules' own sentences name. */
const NAMED_CARDS = {
  'Docking Pass': 'RA-12',
  'Imperial Crack Down': 'RA-19',
  'Crack Down': 'RA-19',
  'Rebel Unrest': 'RA-20',
  'Astromech Droid': 'RA-28',
  'BodyGuard Droid': 'RA-29',
  'Protocol Droid': 'RA-30',
  Landspeeder: 'RA-31',
  Shuttle: 'RA-32',
  'Imperial Conscription': 'RA-35',
  Bowcaster: 'RA-40',
  'Hand Computer': 'RA-45',
};

type Naming = [printed: string, nameIn: (edition: Edition) => string];

/** Go, Jail and the taxes are left out: those are also the rules' words for what happens there. */
const NAMINGS = new Map([
  ...[...PROPERTIES, AT.freeParking].map((space): Naming => [printedAt(space).name, (own) => spaceName(own, space)]),
  ...REGIONS.map((region): Naming => [REGION_NAMES[region], (own) => regionName(own, region)]),
  ...Object.entries(NAMED_CARDS).map(([title, card]): Naming => [title, (own) => titleOf(own, card, title)]),
]);
const PRINTED_NAMES = new RegExp(`\\b(${[...NAMINGS.keys()].join('|')})\\b`, 'g');

/** Puts the game's names into a sentence that was written with the printed ones. It must hold no corrected name yet. */
export const reworded = (edition: Edition, sentence: string): string =>
  edition.figures ? sentence.replace(PRINTED_NAMES, (name) => NAMINGS.get(name)?.(edition) ?? name) : sentence;
