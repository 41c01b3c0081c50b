// A refusal that gives its reason, which is put to whoever made the proposal so that they cannot miss it.
import { nameOf } from '@shared/battle-monopoly/characters';
import { EXPLAIN_REFUSAL } from '@shared/battle-monopoly/decision';
import type { Frame, FrameOf } from '../frames';
import { decline, type Entry, type Prompt } from '../prompt';
import type { Play } from '../state';

export const explaining = (read: (payload: unknown) => Frame[]): Entry => ({
  id: EXPLAIN_REFUSAL,
  verb: 'explain',
  label: 'Refuse, and say why',
  read,
});

export const refusalPrompt = (_play: Play, { player, from, rule, objection }: FrameOf<'hearRefusal'>): Prompt => ({
  seat: player,
  kind: 'refusal',
  rule,
  prompt: `${nameOf(from)} refuses`,
  hint: objection,
  isAlwaysAsked: true,
  entries: [decline('Carry on')],
});
