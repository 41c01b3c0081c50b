// What the squad builder shows. The main process works all of it out.
import type { Side } from '../play';
import type { SavedSquad, Squad } from './squad';
import type { CardId, Difficulty, Maneuver } from './table';

export const SQUAD_EXTENSIONS = ['xws', 'xwc', 'json', 'txt'];
export const SQUAD_TOO_LARGE = 'it is larger than 1 MB, the limit for a squad file';

export interface Listing {
  id: CardId;
  name: string;
  text: string;
  unique: boolean;
  /** As printed. */
  points: number;
  /** In this scenario. */
  cost: number;
}

/** A ship's figures as it starts a game. */
export interface Profile {
  stats: Record<'skill' | 'attack' | 'agility' | 'hull' | 'shields', number>;
  actions: string[];
  dial: { maneuver: Maneuver; difficulty: Difficulty; label: string }[];
}

export interface PilotListing extends Listing, Profile {
  callSign: string;
  chassis: string;
  slots: string[];
}

export interface UpgradeListing extends Listing {
  slot: string;
  /** A secondary weapon's dice and range, in words. */
  weapon: string | null;
}

export interface Catalogue {
  limits: Record<Side, number>;
  ships: { id: string; name: string; side: Side; traits: string[] }[];
  pilots: Record<CardId, PilotListing>;
  upgrades: Record<CardId, UpgradeListing>;
  /** The scenario's own squads. */
  presets: Squad[];
}

/** A card that could go in some place, or why it cannot. */
export interface Candidate {
  id: CardId;
  whyNot: string | null;
}

export interface SlotSheet {
  slot: string;
  /** The upgrade in it, with its place in the ship's list. */
  held: (Candidate & { place: number }) | null;
  /** Null where the ship has no such slot, so that what it holds can only be removed. */
  candidates: Candidate[] | null;
}

export interface ShipSheet extends Profile {
  pilot: Candidate;
  cost: number;
  slots: SlotSheet[];
  /** To take this one's place. */
  pilots: Candidate[];
}

/** A saved squad, with every change that could be made to it. */
export interface Worksheet extends SavedSquad {
  ships: ShipSheet[];
  /** Pilots for one more ship. */
  recruits: Candidate[];
  /** Worth knowing, though the squad is legal. */
  advice: string[];
}

/** One squad of an import, before anything is kept. */
export interface Arrival {
  name: string;
  /** Why it cannot be imported as it is. */
  refusal: string | null;
  /** What can be imported. With a refusal, that is the squad less the upgrades that the game lacks. */
  offer: (Omit<SavedSquad, 'id'> & { limit: number }) | null;
}
