// XW-27 steps 3 and 5: the open modifications, as options for the side whose turn it is.
import { gather } from '@engine/memory';
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { count } from '@shared/words';
import { cardRule } from '@shared/x-wing/phrases';
import type { Attack, Face, Pool, Ship } from '@shared/x-wing/table';
import { z } from 'zod';
import { isSite } from '../../scenarios/terms';
import { declining, using, type Frame } from '../frames';
import { nameOf, piece } from '../pieces';
import { askAbout, decline, isOffer, withEffects, type Entry, type Offer, type Prompt } from '../prompt';
import type { Play } from '../state';
import { ruleOf } from '../tokens';
import { usageKey } from './attack';
import { attackOn, diceShowing } from './dice';
import { actorIn, denialOf, isOwnPool, unusedSources, type DiceWindow, type Source } from './dice-window';
import { routineForEnemyDice, routineForOwnDice } from './routine-dice';

const WORST_FIRST: Face[] = ['blank', 'focus', 'hit', 'crit'];

const rerollSchema = z.strictObject({ dice: z.array(z.int().nonnegative()).max(64) });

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
  // Only a crit harms a site, so a hit can be worth rerolling.
  const allButCrits = isSite(attack.target) && listed('dice that are not crits', ['blank', 'focus', 'hit']);
  if (allButCrits && allButCrits.dice?.length !== misses.dice?.length) offers.push(allButCrits);
  const read = (payload: unknown) => {
    const dice = [...new Set(parseOrRefuse(rerollSchema, payload, 'That reroll', 'XW-28').dice)].sort((a, b) => a - b);
    const wrong = dice.find((die) => !among.includes(die));
    if (wrong !== undefined)
      throw new Refusal({
        reason: `Die ${wrong} cannot be rerolled: it is not there, or has been rerolled already.`,
        rule: 'XW-28',
      });
    return rerolling(dice);
  };
  return [...offers, { ...option, id: source.id, label: `${source.label} on chosen dice`, dice: among, read }];
}

function entriesOf(attack: Attack, ship: Ship, window: DiceWindow, source: Source): Entry[] {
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
          becomes: changes.map(({ face }) => face),
          effects: [{ type: 'changeDice', ship: ship.id, source: id, pool, changes } satisfies Frame],
        },
      ];
  const use: Frame = { type: 'markUsed', key: usageKey(ship.id, id, pool) };
  // A token's own triggers follow the change that it paid for.
  const [before, after] = source.card ? [source.cost, []] : [[], source.cost];
  return entries.map((entry) => withEffects(entry, [use, ...before], [...after, window]));
}

export function dicePrompt({ table }: Play, window: DiceWindow): Prompt[] {
  const judged = unusedSources(table, window).map((source) => ({ source, denial: denialOf(table, window, source) }));
  if (judged.length === 0) return [];
  const sources = gather(judged, ({ source, denial }) => (denial ? [] : [source]));
  const denied = gather(judged, ({ source: { id, label }, denial }) => (denial ? [{ id, label, ...denial }] : []));
  const attack = attackOn(table);
  const { pool, by } = window;
  const ship = piece(table, actorIn(attack, window));

  const [only] = sources;
  const entries = gather(sources, (source) => entriesOf(attack, ship, window, source));
  const changesSomething = (entry: Entry) => !isOffer(entry) || Boolean(entry.dice?.length);
  const unused = gather(sources, ({ card: id, holder }) => (id && holder ? [declining(holder, id)] : []));
  const routine = isOwnPool(window) ? routineForOwnDice(table, ship, pool, sources) : routineForEnemyDice(table, ship);
  return askAbout(ship, {
    kind: 'dice',
    pool,
    prompt:
      by === 'attacker'
        ? `${ship.name} attacks ${nameOf(table, attack.target)}`
        : `${ship.name} defends against ${nameOf(table, attack.attacker)}`,
    rule: only && sources.length === 1 ? ruleOf(only.id) : 'XW-28',
    hint: `Change the ${pool === 'red' ? 'attack' : 'defence'} dice, or keep them.`,
    routine: routine === null ? undefined : { kind: 'dice', option: routine },
    entries: [
      ...entries.filter(changesSomething),
      decline('Keep the dice', [...unused, ...denied.slice(0, 1).map(({ holder, card: id }) => using(holder, id))]),
      ...entries.filter((entry) => !changesSomething(entry)),
      ...denied.map(({ id, label, reason, card }) => ({ id, verb: 'change', label, reason, rule: cardRule(card) })),
    ],
  });
}
