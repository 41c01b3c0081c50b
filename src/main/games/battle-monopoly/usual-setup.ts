// The set-up for a number of players and some named settings, as the command line gives them.
import { Refusal } from '@engine/refusal';
import { PRESET_IDS, presetSetup } from '@shared/battle-monopoly/presets';
import { MAX_PLAYERS, MIN_PLAYERS } from '@shared/battle-monopoly/setup';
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
  const { characters, settings } = presetSetup(kind, players);
  return { characters, settings: { ...settings, ...changes }, ...(finishAt !== null && { finishAt }) };
}
