// The set-up for a number of players and some named settings, as the command line gives them.
import { Refusal } from '@engine/refusal';
import { PRESET_IDS, presetSettings } from '@shared/battle-monopoly/presets';
import { MAX_PLAYERS, MIN_PLAYERS, defaultSetup } from '@shared/battle-monopoly/setup';
import { eitherOf } from '@shared/words';

export function usualSetup(
  players?: number,
  { preset = 'full', finishAt = null, ...changes }: Record<string, unknown> = {},
) {
  if (players !== undefined && (players < MIN_PLAYERS || players > MAX_PLAYERS)) {
    throw new Refusal(`Battle Monopoly takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players.`);
  }
  const kind = PRESET_IDS.find((id) => id === String(preset).toLowerCase());
  if (!kind) throw new Refusal(`There is no preset ${JSON.stringify(preset)}. It must be ${eitherOf(PRESET_IDS)}.`);
  const { characters, settings: usual } = defaultSetup(players);
  const settings = presetSettings(kind, { players: characters.length, people: characters.length });
  // Nobody is there to call an endless game, so even a full one has a limit.
  const roundLimit = settings.roundLimit ?? usual.roundLimit;
  return { characters, settings: { ...settings, roundLimit, ...changes }, ...(finishAt !== null && { finishAt }) };
}
