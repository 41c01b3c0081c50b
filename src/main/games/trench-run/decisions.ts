// Turns the rules' prompts into decisions, which carry no effects, and a choice back into effects.
import type { Choice } from '@shared/play';
import type { TrenchDecision } from '@shared/trench-run/decision';
import type { Frame } from './rules/frames';
import { openPrompts } from './rules/interrupts';
import { isBarred, isForm, isOffer, type Prompt } from './rules/prompt';
import type { Play } from './rules/state';

// A stored state never changes, so its prompts serve both to offer a decision and to answer it.
const promptCache = new WeakMap<Play, Prompt[]>();

function promptsOf(play: Play): Prompt[] {
  const prompts = promptCache.get(play) ?? openPrompts(play);
  promptCache.set(play, prompts);
  return prompts;
}

export function decisionsOf(play: Play): TrenchDecision[] {
  return promptsOf(play).map(({ entries, ...about }) => ({
    id: `${about.kind}-${play.choicesMade[about.seat] ?? 0}`,
    ...about,
    options: entries.filter(isOffer).map(({ effects: _effects, ...option }) => option),
    forms: entries.filter(isForm).map(({ read: _read, ...form }) => form),
    barred: entries.filter(isBarred),
  }));
}

export function effectsOf(play: Play, { seat, option, payload }: Choice): Frame[] {
  const entries = promptsOf(play).find((prompt) => prompt.seat === seat)?.entries ?? [];
  const entry = entries.find((candidate) => candidate.id === option && !isBarred(candidate));
  if (!entry || isBarred(entry)) throw new Error(`"${option}" is not on offer.`);
  return isForm(entry) ? entry.read(payload) : entry.effects;
}
