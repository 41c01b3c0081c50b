// The state that the rules work on, and how they announce what happens.
import { chance } from '@engine/format-parts';
import { ABILITIES, hasAbility, nameOf, type Ability, type CharacterId } from '@shared/battle-monopoly/characters';
import { resultSchema, type Happening } from '@shared/battle-monopoly/events';
import { MAX_PLAYERS } from '@shared/battle-monopoly/setup';
import { cardRule, tableSchema, type CardId, type CommonSchemas } from '@shared/battle-monopoly/table';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { RuleId } from '@shared/play';
import { bySide, keyed, list, object, upTo, type Built } from '@shared/schema-parts';
import { z } from 'zod';
import { frameSchema, stageSchema, type Frame } from './frames';

export const STATE_VERSION = 3;

const MAX_STACK = 500;
const MAX_CHOICES = 100_000_000;

export function playSchema(common: CommonSchemas) {
  const seat: z.ZodType<string, string> = common.player;
  const frames = list(frameSchema(common), MAX_STACK);
  return object({
    /** The only public part. It is nearly all of a state, so its schema is worth compiling. */
    table: z.compile(tableSchema(common)),
    /** The first card of each deck is its top one. */
    secrets: object({ chance: chance(), cards: bySide(common.cards), adventures: bySide(common.cards) }),
    /** Interrupts, newest first. */
    stack: frames,
    /** A choice that belongs to a later stage of the turn. The stages before it pass without a question. */
    intent: object({ stage: stageSchema(), effects: frames }).nullable(),
    choicesMade: keyed(z.record(z.string().pipe(seat), upTo(MAX_CHOICES)), MAX_PLAYERS),
    result: resultSchema(common).nullable(),
    outbox: z.tuple([]),
  });
}

/** The statechart's context. The outbox fills during a step, and is emptied before the state is stored. */
export type Play = Omit<Built<typeof playSchema>, 'outbox'> & { outbox: Happening[] };
export type Secrets = Play['secrets'];
export type Types = MonopolyTypes & { context: Play };

export { interrupt } from '@engine/interrupts';

/** It must be a new object, since its side is added to it. */
export function announce(play: Play, happening: Happening): void {
  play.outbox.push(happening);
}

const noted = (player: CharacterId | null, rule: RuleId, text: string): Happening => ({
  type: 'noted',
  rule,
  text,
  ...(player && { player }),
});

/** `did` completes "Luke …". Without it, the log omits the event. */
export function abilityUsed(player: CharacterId, ability: Ability, did = ''): Happening {
  if (!hasAbility(player, ability)) throw new Error(`${player} has no ability "${ability}".`);
  const text = did && `${nameOf(player)} ${did}.`;
  return { type: 'abilityUsed', player, ability, rule: ABILITIES[ability][2], text };
}

type CardEventType = Extract<Happening, { card: CardId }>['type'];

export const cardEvent = (type: CardEventType, player: CharacterId, card: CardId, text = '') =>
  ({ type, player, card, rule: cardRule(card), text }) satisfies Happening;

export const note = (play: Play, player: CharacterId | null, rule: RuleId, text: string): void =>
  announce(play, noted(player, rule, text));

/** A frame that announces this when its turn on the stack comes. */
export const announcing = (happening: Happening): Frame => ({ type: 'announce', happening });

/** A frame that puts a line in the log. */
export const noting = (player: CharacterId | null, rule: RuleId, text: string): Frame =>
  announcing(noted(player, rule, text));
