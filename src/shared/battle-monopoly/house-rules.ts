// Each setting, with the line that explains it.
import type { Settings } from './setup';

export type Switch = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

export const SWITCHES: Record<Switch, [label: string, explanation: string]> = {
  dealtRegion: ['A region each', 'Everyone starts with a whole region, and so can build at once.'],
  auctions: ['Auctions', 'A property that is passed up goes to the highest bid. Everyone bids once.'],
  finesToPot: ['Fines to the pot', 'Taxes, bail and what cards charge go to whoever lands on Free Parking.'],
  adventures: ['Adventures', 'The two Adventure decks, with their Items, Encounters, disasters and bills.'],
  actions: ['Actions', 'After landing, attack a character or use an ability: duels, arrests, blockades and the rest.'],
  traps: ['Traps', "Leia's capture, Han's carbonite, Jabba's guards, and the places that slow Artoo and Vader."],
  mercs: ['Mercs', 'Once anyone has built, the owner of part of a region may hire fighters there.'],
  sideVictory: [
    'Sides win together',
    'A side wins once the other has nobody left, or on net worth per player at the round limit.',
  ],
  fighterCombat: ['Fighter combat', 'Landing on your own starship, you may fight anyone who is on one of theirs.'],
  neutralAdventures: [
    'Neutral adventures',
    'On a Neutral space anyone may draw from either Adventure deck, and must face the card.',
  ],
  sameSidePenalty: [
    'Same-side penalty',
    'Any attack on a player of your own side is at −2, running a blockade included.',
  ],
  beyondBase: [
    'Build beyond the base',
    'A lot may hold more than four fighters and one capital ship. The extras earn no rent.',
  ],
  dockingShare: [
    'Docking share',
    'The Landing Platform and the Landing Bay each earn their owner a quarter of every Docking Tax.',
  ],
  freeParkingPot: ['Free Parking pot', "The Empire's three Adventure taxes go to whoever lands on Free Parking."],
  mercRent: ['Mercs raise rent', 'Mercs count as fighters for rent. Without this they only fight.'],
  bestItemOnly: [
    'Best item only',
    'Only your best weapon, your best armour and one BodyGuard count. Otherwise they all add up.',
  ],
  lotsOnly: ['Only lots can be attacked', 'Starships and utilities are safe from Property Combat.'],
  boardWideBuildBan: [
    'A broken region bars all building',
    'Until the lost lot is regained you buy no units anywhere, not only in that region.',
  ],
  vaderOneSpace: ['Vader crawls', 'Bogged down on the Death Star, Vader moves one space a turn in place of one die.'],
};

export const AMOUNTS = {
  startingCash: ['Starting cash', 'What each player begins with.'],
  salary: ['Salary', 'Paid for passing Go. Landing on it pays $200 more.'],
  dockingTax: ['Docking Tax', 'Paid on that space for each starship that you own.'],
  bounty: ['Bounty', 'Paid on the Bounty space, to Boba Fett if he is playing.'],
} as const;

export const DEALT_DEEDS = ['Deeds dealt out', 'To each player, free. Cash makes every hand worth the same.'] as const;

/** The parts of the variant that a game can do without (BR-105). */
export const SYSTEMS: Switch[] = ['adventures', 'actions', 'traps', 'mercs'];

const NEEDS: Partial<Record<Switch, (settings: Settings) => boolean>> = {
  fighterCombat: ({ actions }) => actions,
  neutralAdventures: ({ adventures }) => adventures,
  freeParkingPot: ({ adventures, finesToPot }) => adventures && !finesToPot,
  bestItemOnly: ({ adventures }) => adventures,
  mercRent: ({ mercs }) => mercs,
  vaderOneSpace: ({ traps }) => traps,
};

/** Those that can make a difference to a game with these settings. */
export const switchesIn = (settings: Settings): Switch[] =>
  (Object.keys(SWITCHES) as Switch[]).filter((key) => NEEDS[key]?.(settings) ?? true);
