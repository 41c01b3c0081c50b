// What a group has chosen at set-up, which is remembered for their next game.
import { CHARACTER_IDS } from '@shared/battle-monopoly/characters';
import { AMOUNTS } from '@shared/battle-monopoly/house-rules';
import { PRESETS, PRESET_IDS, presetSettings, type PresetId } from '@shared/battle-monopoly/presets';
import { defaultSetup, settingsSchema, type Settings } from '@shared/battle-monopoly/setup';
import { timeOfDaySchema } from '@shared/clock';
import { everyoneIn, holderSchema, type Holders } from '@shared/play';
import { z } from 'zod';

export const choicesSchema = z.object({
  preset: z.enum(PRESET_IDS),
  /** Only what was set by hand, so that the rest follows the preset and the number of players. */
  changes: settingsSchema.partial(),
  finishAt: timeOfDaySchema.nullable(),
  characters: z.array(z.enum(CHARACTER_IDS)),
  holders: z.record(z.string(), holderSchema),
});
export type Choices = z.infer<typeof choicesSchema>;
export type Cast = Pick<Choices, 'characters' | 'holders'>;

function usualCast(group: string[]): Cast {
  const { characters } = defaultSetup(Math.max(4, group.length));
  const names = group.length > 0 ? group : ['Player 1'];
  const holders: Holders = Object.fromEntries(
    characters.flatMap((id, seat) => (names[seat] ? [[id, { type: 'person', name: names[seat] }]] : [])),
  );
  return { characters, holders };
}

export const usualChoices = (group: string[]): Choices => ({
  preset: 'full',
  changes: {},
  finishAt: null,
  ...usualCast(group),
});

/** The seats of last time, unless the campaign has someone now who had none. */
export function castFor({ characters, holders }: Choices, group: string[]): Cast {
  const seated = everyoneIn(
    Object.fromEntries(Object.entries(holders).filter(([id]) => characters.some((each) => each === id))),
  );
  return group.every((name) => seated.includes(name)) ? { characters, holders } : usualCast(group);
}

export const settingsOf = ({ preset, changes }: Choices, players: number): Settings => ({
  ...presetSettings(preset, players),
  ...changes,
});

const SET_BY_PRESETS = ['roundLimit', ...Object.values(PRESETS).flatMap(({ changes }) => Object.keys(changes))].filter(
  (name) => !(name in AMOUNTS),
);

/** A group's own rules, such as its salary, stay. */
export const withPreset = (choices: Choices, preset: PresetId): Choices => ({
  ...choices,
  preset,
  changes: Object.fromEntries(Object.entries(choices.changes).filter(([name]) => !SET_BY_PRESETS.includes(name))),
});
