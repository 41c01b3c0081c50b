// BR-105: what is left of a character sheet when parts of the variant are switched off.
import { CHARACTERS, type Ability, type CharacterId } from './characters';
import type { Settings } from './setup';

/** Whether ATT and DEF are ever rolled. */
export const hasFights = ({ actions, adventures, traps }: Settings): boolean => actions || adventures || traps;

const TRAPS: readonly Ability[] = ['captured', 'carbonFreezing', 'jabba', 'muck', 'boggedDown'];
const FIGHT_BONUSES: readonly Ability[] = ['another', 'imperialScum', 'rebelScum'];
const ALWAYS: readonly Ability[] = ['falconDie', 'droid', 'bountyClaim', 'jailer'];

export const abilitiesIn = (settings: Settings, id: CharacterId): Ability[] =>
  CHARACTERS[id].abilities.filter((ability) => {
    if (TRAPS.includes(ability)) return settings.traps;
    return FIGHT_BONUSES.includes(ability) ? hasFights(settings) : ALWAYS.includes(ability) || settings.actions;
  });

export const hasPot = ({ finesToPot, freeParkingPot, adventures }: Settings): boolean =>
  finesToPot || (freeParkingPot && adventures);
