// The one place that orders card hooks (XW-9).
import { eitherOf } from '@shared/words';
import { cardRule } from '@shared/x-wing/phrases';
import type { Ship, Table } from '@shared/x-wing/table';
import type { AnyCard, Rules, Trigger, TriggerContext } from '../cards/card';
import { abilityName } from '../cards/registry';
import { isOffSurface } from '../scenarios/terms';
import { declining, using, type Frame, type FrameOf, type Moment } from './frames';
import { isInPlay, piece, shipsInPlay } from './pieces';
import { askAbout, decline, isOffer, withEffects, type Entry, type Offer, type Prompt } from './prompt';
import type { Play } from './state';
import { cardsOf, skillOf } from './stats';

interface DueHook {
  key: string;
  ship: Ship;
  card: AnyCard;
  trigger: Trigger<Moment>;
  /** What a compulsory hook does, or the ways to use an optional one, which may all be barred. */
  effects: Frame[] | null;
  offers: Entry[];
  isIdle: () => boolean;
}

function framesOf(trigger: Trigger<Moment>, card: AnyCard, context: TriggerContext<Moment>): Frame[] | null {
  if ('effects' in trigger) return [using(context.ship.id, card.id), ...trigger.effects(context)];
  return 'frames' in trigger ? trigger.frames(context) : null;
}

const keyOf = (ship: Ship, card: AnyCard) => `${ship.id}:${card.id}`;

/** Each copy of a card fires once (XW-1). The side with initiative comes first. */
function dueHooks(table: Table, rules: Rules, moment: Moment, resolved: string[] = []): DueHook[] {
  const ships = 'ship' in moment ? [piece(table, moment.ship)] : table.ships;
  const spent = [...resolved];
  const due: DueHook[] = [];
  for (const ship of ships) {
    if (!isInPlay(ship)) continue;
    for (const card of cardsOf(ship)) {
      const trigger = card.on?.[moment.name] as Trigger<Moment> | undefined;
      if (!trigger) continue;
      const key = keyOf(ship, card);
      const context: TriggerContext<Moment> = { table, ship, rules, moment };
      if (spent.includes(key)) spent.splice(spent.indexOf(key), 1);
      else if (trigger.when?.(context) !== false) {
        const offers = 'offers' in trigger ? trigger.offers(context) : [];
        const effects = framesOf(trigger, card, context);
        const isIdle = () =>
          !effects && (!offers.some(isOffer) || ('isIdle' in trigger && !!trigger.isIdle?.(context)));
        if (effects || offers.length > 0) due.push({ key, ship, card, trigger, effects, offers, isIdle });
      }
    }
  }
  if (due.length < 2) return due;
  // A loan of skill can be passed on, so the best pilots are asked first.
  if (due.some(({ trigger }) => 'highestSkillFirst' in trigger))
    due.sort((a, b) => skillOf(table, b.ship) - skillOf(table, a.ship));
  const first = due.filter(({ ship }) => ship.side === table.initiative);
  return first.length > 0 ? first : due;
}

/** Whether a card would answer this moment to any purpose. */
export const wouldTriggerCard = (table: Table, rules: Rules, moment: Moment): boolean =>
  dueHooks(table, rules, moment).some((hook) => !hook.isIdle());

const afterHooks = (frame: FrameOf<'triggers'>, ...hooks: DueHook[]): Frame => ({
  ...frame,
  resolved: [...frame.resolved, ...hooks.map((hook) => hook.key)],
});

const resolving = (frame: FrameOf<'triggers'>, hook: DueHook): Frame[] => [
  ...(hook.effects ?? []),
  afterHooks(frame, hook),
];

const firstOfEachShip = (hooks: DueHook[]) =>
  hooks.filter((hook) => hooks.find(({ ship }) => ship.id === hook.ship.id) === hook);

/** RU-45: the order matters only off the surface, where it can decide where an ejected ship lands. */
function compulsoryOrderPrompt(frame: FrameOf<'triggers'>, first: DueHook, hooks: DueHook[]): Prompt {
  const mayMatter = hooks.some(({ ship }) => isOffSurface(ship));
  return {
    seat: first.ship.seat,
    kind: 'order',
    prompt: `Which ship resolves ${first.card.name} next?`,
    rule: 'RU-45',
    hint: 'The effects are due together, so their side picks the order.',
    routine: { kind: 'order', option: first.ship.id },
    entries: (mayMatter ? hooks : [first]).map((hook) => ({
      id: hook.ship.id,
      verb: 'next',
      label: hook.ship.name,
      ship: hook.ship.id,
      card: hook.card.id,
      effects: resolving(frame, hook),
    })),
  };
}

/** XW-48: lets another ship's hook go first. It is asked alone, so two ships cannot defer to each other for ever. */
function goingFirst(table: Table, frame: FrameOf<'triggers'>, hook: DueHook): Offer {
  const others = shipsInPlay(table)
    .flatMap((ship) => cardsOf(ship).flatMap((card) => (card.on?.[frame.moment.name] ? [keyOf(ship, card)] : [])))
    .filter((key) => key !== hook.key);
  return {
    id: `first:${hook.ship.id}`,
    verb: 'wait',
    label: `Let ${hook.ship.name} go first`,
    card: hook.card.id,
    effects: [{ ...frame, resolved: others }, afterHooks(frame, hook)],
  };
}

/** RU-45: the owner of an optional hook picks what comes first. */
export function triggerPrompt({ table }: Play, frame: FrameOf<'triggers'>, rules: Rules): Prompt[] {
  const due = dueHooks(table, rules, frame.moment, frame.resolved);
  if (due.length === 0) return [];
  const choices = due.filter((hook) => !hook.effects);
  const compulsoryHooks = firstOfEachShip(due.filter((hook) => hook.effects));
  const [compulsory] = compulsoryHooks;
  // Prefer a hook that has a use: an idle one lets the compulsory hook go first unasked, ahead of other ships' too.
  const first = (compulsory && choices.find((hook) => !hook.isIdle())) ?? choices[0];
  if (!first) return compulsory ? [compulsoryOrderPrompt(frame, compulsory, compulsoryHooks)] : [];
  const optional = choices.filter((hook) => hook.ship.id === first.ship.id);
  const waits = choices
    .filter((hook) => !optional.includes(hook) && 'highestSkillFirst' in hook.trigger)
    .map((hook) => goingFirst(table, frame, hook));

  const distinct = optional.filter((hook, place) => optional.findIndex(({ key }) => key === hook.key) === place);
  const offers = distinct.flatMap((hook) =>
    hook.offers.map((offer) => {
      const used = using(hook.ship.id, hook.card.id, offer.target);
      return withEffects({ ship: hook.ship.id, card: hook.card.id, ...offer }, [used], [afterHooks(frame, hook)]);
    }),
  );
  const usable = optional.filter((hook) => hook.offers.some(isOffer));
  const resolves = compulsoryHooks.map((hook): Offer => ({
    id: hook === compulsory ? `resolve:${hook.card.id}` : `resolve:${hook.card.id}:${hook.ship.id}`,
    verb: 'resolve',
    label: `Resolve ${hook.card.name}${hook.ship.id === first.ship.id ? '' : ` on ${hook.ship.name}`} first`,
    card: hook.card.id,
    effects: resolving(frame, hook),
  }));
  const declines = usable.map(({ ship, card }) => declining(ship.id, card.id));
  const otherwise = compulsory ? resolves : [decline('No, leave it', [...declines, afterHooks(frame, ...optional)])];

  const isHarmless = offers.length === 1 && !compulsory && 'harmless' in first.trigger && first.trigger.harmless;
  const usual = optional.every((hook) => hook.isIdle()) ? otherwise[0] : isHarmless ? offers[0] : undefined;
  return askAbout(first.ship, {
    kind: 'ability',
    prompt: `Should ${first.ship.name} use ${eitherOf(distinct.map(({ card }) => abilityName(card)))}?`,
    rule: cardRule(first.card.id),
    hint: distinct.map(({ card }) => card.text).join(' '),
    routine: usual && { kind: 'dice', option: usual.id },
    entries: [...offers, ...waits, ...otherwise],
  });
}
