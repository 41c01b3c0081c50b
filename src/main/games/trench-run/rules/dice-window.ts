// XW-27 steps 3 and 5: what one side may do to one pool of dice.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { PORT, PRIMARY, type Attack, type Face, type Pool, type Ship, type Table } from '@shared/trench-run/table';
import { count } from '@shared/words';
import { z } from 'zod';
import type { Modification } from '../cards/card';
import { card } from '../cards/registry';
import { attackOn, usageKey } from './attack';
import { diceShowing, notYetRerolled } from './dice-pools';
import { announcing, type Frame, type FrameOf } from './frames';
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
    const cost = [announcing({ type: 'abilityUsed', ship: ship.id, card: id }), ...(modification.cost ?? [])];
    return [{ ...modification, id, card: id, holder: ship.id, cost }];
  });
}

function rerollEntries(
  attack: Attack,
  ship: Ship,
  pool: Pool,
  source: Source,
  { among, all }: NonNullable<Source['reroll']>,
): Entry[] {
  const option = { verb: 'reroll', card: source.card, ship: ship.id };
  const rerolling = (dice: number[]): Frame[] => [{ type: 'rerollDice', ship: ship.id, source: source.id, pool, dice }];
  if (all) return [{ ...option, id: source.id, label: source.label, dice: among, effects: rerolling(among) }];

  const listed = (name: string, faces: Face[]): Offer => {
    const dice = diceShowing(attack, pool, ...faces).filter((die) => among.includes(die));
    const detail = dice.length > 0 ? `Rerolls ${count(dice.length, 'die', 'dice')}` : 'Rerolls nothing';
    const label = dice.length > 0 ? `${source.label} on the ${name}` : source.label;
    return { ...option, id: `${source.id}:${faces.join('-')}`, label, detail, dice, effects: rerolling(dice) };
  };
  const [blanks, misses] = [listed('blanks', ['blank']), listed('blanks and focus results', ['blank', 'focus'])];
  const offers =
    blanks.dice?.length === misses.dice?.length ? [blanks] : blanks.dice?.length ? [misses, blanks] : [misses];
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

/** Every modification still open in this window. The odds are worked out from the same list. */
export function sourcesIn(table: Table, window: Window): Source[] {
  const attack = attackOn(table);
  if (actorIn(attack, window) === PORT) return [];
  const ship = piece(table, actorIn(attack, window));
  return [
    ...cardSources(table, attack, ship, window),
    ...(isOwnPool(window) ? tokenSources(attack, ship, window.pool) : []),
  ].filter((source) => !attack.used.includes(usageKey(ship.id, source.id, window.pool)));
}

export function dicePrompt({ table }: Play, window: Window): Prompt[] {
  const sources = sourcesIn(table, window);
  if (sources.length === 0) return [];
  const attack = attackOn(table);
  const { pool, by } = window;
  const ship = piece(table, actorIn(attack, window));

  const entries = sources.flatMap((source) => entriesOf(attack, ship, window, source));
  const changesSomething = (entry: Entry) => !isOffer(entry) || Boolean(entry.dice?.length);
  const unused = sources.flatMap(({ card: id, holder }) =>
    id && holder ? [announcing({ type: 'abilityDeclined', ship: holder, card: id })] : [],
  );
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
        decline('Keep the dice', unused),
        ...entries.filter((entry) => !changesSomething(entry)),
      ],
    },
  ];
}
