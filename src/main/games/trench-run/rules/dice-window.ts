// XW-27 steps 3 and 5: what one side may do to one pool of dice.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { PORT, PRIMARY, type Attack, type Face, type Pool, type Ship, type Table } from '@shared/trench-run/table';
import { count } from '@shared/words';
import { z } from 'zod';
import type { Modification } from '../cards/card';
import { card } from '../cards/registry';
import { attackOn, usageKey } from './attack';
import { diceShowing, notYetRerolled } from './dice-pools';
import { declining, using, type Frame, type FrameOf } from './frames';
import { nameOf, piece, shipsInPlay } from './pieces';
import { decline, isOffer, withEffects, type Entry, type Offer, type Prompt } from './prompt';
import { routineChoice } from './routine-dice';
import type { Play } from './state';
import { cardsOf } from './stats';

type Window = FrameOf<'modifyDice'>;

/** A modification, with the card or kind of token that offers it. */
export interface Source extends Modification {
  id: string;
  card?: string;
  /** The ship that holds the card. */
  holder?: string;
  cost: Frame[];
}

const WORST_FIRST: Face[] = ['blank', 'focus', 'hit', 'crit'];

const rerollSchema = z.strictObject({ dice: z.array(z.int().nonnegative()).max(64) });

/** XW-22 and XW-23. A token may be spent to no effect (XW-28). */
function tokenSources(attack: Attack, ship: Ship, pool: Pool): Source[] {
  const sources: Source[] = [];
  const face = pool === 'red' ? 'hit' : 'evade';
  if (pool === 'red' && ship.locks.includes(attack.target)) {
    const cost: Frame[] = [{ type: 'spendLock', ship: ship.id, target: attack.target }];
    sources.push({
      id: 'lock',
      label: 'Spend the lock',
      cost,
      reroll: { among: notYetRerolled(attack, pool), all: false },
    });
  }
  if (ship.tokens.focus > 0) {
    const changes = diceShowing(attack, pool, 'focus').map((die) => ({ die, face }) as const);
    const detail =
      changes.length > 0
        ? `Turns ${count(changes.length, 'focus result')} into ${count(changes.length, face)}`
        : undefined;
    sources.push({
      id: 'focus',
      label: 'Spend the focus',
      detail,
      cost: [{ type: 'spendFocus', ship: ship.id }],
      changes,
    });
  }
  if (pool === 'green' && ship.tokens.evade > 0) {
    const cost: Frame[] = [{ type: 'changeTokens', ship: ship.id, token: 'evade', change: -1 }];
    sources.push({
      id: 'evade',
      label: 'Spend the evade',
      detail: 'Adds 1 evade',
      cost,
      changes: [{ die: attack.dice.green.length, face }],
    });
  }
  return sources;
}

function cardSources(table: Table, attack: Attack, actor: Ship, { pool, by }: Window): Source[] {
  // The weapon's card may already be discarded, and still modifies its own attack.
  const weapon = attack.weapon !== PRIMARY && by === 'attacker' ? [{ ship: actor, held: card(attack.weapon) }] : [];
  const others = shipsInPlay(table).flatMap((ship) =>
    cardsOf(ship).flatMap((held) => (held.modifies && !held.weapon ? [{ ship, held }] : [])),
  );
  return [...weapon, ...others].flatMap(({ ship, held: { id, modifies } }) => {
    if (modifies?.pool !== pool || modifies.by !== by || (ship.id !== actor.id && !modifies.helpsOthers)) return [];
    const modification = modifies.offer({ table, ship, actor, attack });
    if (!modification) return [];
    const cost = [using(ship.id, id), ...(modification.cost ?? [])];
    return [{ ...modification, id, card: id, holder: ship.id, cost }];
  });
}

function rerollEntries(
  attack: Attack,
  ship: Ship,
  pool: Pool,
  source: Source,
  { among, all, one }: NonNullable<Source['reroll']>,
): Entry[] {
  const option = { verb: 'reroll', card: source.card, ship: ship.id };
  const rerolling = (dice: number[]): Frame[] => [{ type: 'rerollDice', ship: ship.id, source: source.id, pool, dice }];
  if (all) return [{ ...option, id: source.id, label: source.label, dice: among, effects: rerolling(among) }];
  if (one) {
    // The likeliest choice comes first: a ship's own worst die, or its attacker's best.
    const faces = ship.id === attack.attacker ? WORST_FIRST : WORST_FIRST.toReversed();
    return faces.flatMap((face) => {
      const dice = diceShowing(attack, pool, face)
        .filter((die) => among.includes(die))
        .slice(0, 1);
      const label = `${source.label} on a ${face}`;
      return dice.length > 0
        ? [{ ...option, id: `${source.id}:${face}`, label, detail: source.detail, dice, effects: rerolling(dice) }]
        : [];
    });
  }

  const listed = (name: string, faces: Face[]): Offer => {
    const dice = diceShowing(attack, pool, ...faces).filter((die) => among.includes(die));
    const detail = dice.length > 0 ? `Rerolls ${count(dice.length, 'die', 'dice')}` : 'Rerolls nothing';
    const label = dice.length > 0 ? `${source.label} on the ${name}` : source.label;
    return { ...option, id: `${source.id}:${faces.join('-')}`, label, detail, dice, effects: rerolling(dice) };
  };
  const [blanks, misses] = [listed('blanks', ['blank']), listed('blanks and focus results', ['blank', 'focus'])];
  const offers =
    blanks.dice?.length === misses.dice?.length ? [blanks] : blanks.dice?.length ? [misses, blanks] : [misses];
  // TR-40: only a crit wins, so a hit can be worth rerolling.
  const allButCrits = attack.target === PORT && listed('dice that are not crits', ['blank', 'focus', 'hit']);
  if (allButCrits && allButCrits.dice?.length !== misses.dice?.length) offers.push(allButCrits);
  const read = (payload: unknown) => {
    const dice = [...new Set(parseOrRefuse(rerollSchema, payload, 'That reroll').dice)].sort((a, b) => a - b);
    const wrong = dice.find((die) => !among.includes(die));
    if (wrong !== undefined)
      throw new Refusal(`Die ${wrong} cannot be rerolled: it is not there, or has been rerolled already.`);
    return rerolling(dice);
  };
  return [...offers, { ...option, id: source.id, label: `${source.label} on chosen dice`, dice: among, read }];
}

function entriesOf(attack: Attack, ship: Ship, window: Window, source: Source): Entry[] {
  const { pool } = window;
  const { id, label, changes = [] } = source;
  const entries = source.reroll
    ? rerollEntries(attack, ship, pool, source, source.reroll)
    : [
        {
          id,
          label,
          verb: 'change',
          card: source.card,
          ship: ship.id,
          detail: source.detail ?? (changes.length === 0 ? 'Changes nothing' : undefined),
          dice: changes.map(({ die }) => die),
          effects: [{ type: 'changeDice', ship: ship.id, source: id, pool, changes } satisfies Frame],
        },
      ];
  const use: Frame = { type: 'markUsed', key: usageKey(ship.id, id, pool) };
  // A token's own triggers follow the change that it paid for.
  const [before, after] = source.card ? [source.cost, []] : [[], source.cost];
  return entries.map((entry) => withEffects(entry, [use, ...before], [...after, window]));
}

const isOwnPool = ({ pool, by }: Window) => (pool === 'red') === (by === 'attacker');

export const actorIn = (attack: Attack, { by }: Window): string =>
  by === 'attacker' ? attack.attacker : attack.target;

/** XW-28: each copy of a card works once, and copies are offered one at a time. */
function unusedSources(table: Table, window: Window): Source[] {
  const attack = attackOn(table);
  if (actorIn(attack, window) === PORT) return [];
  const ship = piece(table, actorIn(attack, window));
  const sources = [
    ...cardSources(table, attack, ship, window),
    ...(isOwnPool(window) ? tokenSources(attack, ship, window.pool) : []),
  ];
  return sources.filter(({ id }, place) => {
    const uses = attack.used.filter((key) => key === usageKey(ship.id, id, window.pool)).length;
    return sources.slice(0, place).filter((earlier) => earlier.id === id).length === uses;
  });
}

/** The other ship's card that forbids this modification, if any does (XW-1). */
function denialOf(table: Table, window: Window, source: Source) {
  const { attacker, target, weapon } = attackOn(table);
  if (!isOwnPool(window) || target === PORT) return undefined;
  const [holder, cards] =
    window.by === 'attacker'
      ? [target, cardsOf(piece(table, target))]
      : [attacker, weapon === PRIMARY ? [] : [card(weapon)]];
  const held = cards.find(({ denies }) => denies?.pool === window.pool && denies.holds(source));
  return held?.denies && { holder, card: held.id, reason: held.denies.reason };
}

/** Every modification still open in this window. The odds are worked out from the same list. */
export const sourcesIn = (table: Table, window: Window): Source[] =>
  unusedSources(table, window).filter((source) => !denialOf(table, window, source));

export function dicePrompt({ table }: Play, window: Window): Prompt[] {
  const judged = unusedSources(table, window).map((source) => ({ source, denial: denialOf(table, window, source) }));
  if (judged.length === 0) return [];
  const sources = judged.flatMap(({ source, denial }) => (denial ? [] : [source]));
  const denied = judged.flatMap(({ source: { id, label }, denial }) => (denial ? [{ id, label, ...denial }] : []));
  const attack = attackOn(table);
  const { pool, by } = window;
  const ship = piece(table, actorIn(attack, window));

  const entries = sources.flatMap((source) => entriesOf(attack, ship, window, source));
  const changesSomething = (entry: Entry) => !isOffer(entry) || Boolean(entry.dice?.length);
  const unused = sources.flatMap(({ card: id, holder }) => (id && holder ? [declining(holder, id)] : []));
  // Only its owner's dice are judged: what would spoil the other side's is always the player's to say.
  const routine = isOwnPool(window) ? routineChoice(table, ship, pool, sources) : null;
  return [
    {
      seat: ship.seat,
      kind: 'dice',
      ship: ship.id,
      pool,
      prompt:
        by === 'attacker'
          ? `${ship.name} attacks ${nameOf(table, attack.target)}`
          : `${ship.name} defends against ${nameOf(table, attack.attacker)}`,
      hint: `Change the ${pool === 'red' ? 'attack' : 'defence'} dice, or keep them.`,
      routine: routine === null ? undefined : { kind: 'dice', option: routine },
      entries: [
        ...entries.filter(changesSomething),
        decline('Keep the dice', [...unused, ...denied.slice(0, 1).map(({ holder, card: id }) => using(holder, id))]),
        ...entries.filter((entry) => !changesSomething(entry)),
        ...denied.map(({ id, label, reason }) => ({ id, verb: 'change', label, reason })),
      ],
    },
  ];
}
