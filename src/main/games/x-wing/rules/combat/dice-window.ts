// XW-27 steps 3 and 5: a window is one side's turn to modify one pool of dice. This lists what it may do.
import { count } from '@shared/words';
import { PRIMARY, notYetRerolled, type Attack, type Pool, type Ship, type Table } from '@shared/x-wing/table';
import type { AnyCard, Modification } from '../../cards/card';
import { card } from '../../cards/registry';
import { isSite } from '../../scenarios/terms';
import { using, type Frame, type FrameOf } from '../frames';
import { isInPlay, piece } from '../pieces';
import { cardsOf } from '../stats';
import { usageKey } from './attack';
import { attackOn, diceShowing } from './dice';

export type DiceWindow = FrameOf<'modifyDice'>;

/** A modification, with the card or kind of token that offers it. */
export interface Source extends Modification {
  id: string;
  card?: string;
  /** The ship that holds the card. */
  holder?: string;
  cost: Frame[];
}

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

function cardSources(table: Table, attack: Attack, actor: Ship, { pool, by }: DiceWindow): Source[] {
  const sources: Source[] = [];
  function offer(ship: Ship, { id, modifies }: AnyCard): void {
    if (modifies?.pool !== pool || modifies.by !== by || (ship.id !== actor.id && !modifies.helpsOthers)) return;
    const modification = modifies.offer({ table, ship, actor, attack });
    if (!modification) return;
    const cost = [using(ship.id, id), ...(modification.cost ?? [])];
    sources.push({ ...modification, id, card: id, holder: ship.id, cost });
  }
  // The weapon's card may already be discarded, and still modifies its own attack.
  if (attack.weapon !== PRIMARY && by === 'attacker') offer(actor, card(attack.weapon));
  for (const ship of table.ships)
    if (isInPlay(ship)) for (const held of cardsOf(ship)) if (held.modifies && !held.weapon) offer(ship, held);
  return sources;
}

export const isOwnPool = ({ pool, by }: DiceWindow) => (pool === 'red') === (by === 'attacker');

export const actorIn = (attack: Attack, { by }: DiceWindow): string =>
  by === 'attacker' ? attack.attacker : attack.target;

/** XW-28: each copy of a card works once, and copies are offered one at a time. */
export function unusedSources(table: Table, window: DiceWindow): Source[] {
  const attack = attackOn(table);
  if (isSite(actorIn(attack, window))) return [];
  const ship = piece(table, actorIn(attack, window));
  const sources = cardSources(table, attack, ship, window);
  if (isOwnPool(window)) sources.push(...tokenSources(attack, ship, window.pool));
  return sources.filter(({ id }, place) => {
    const uses = attack.used.filter((key) => key === usageKey(ship.id, id, window.pool)).length;
    return sources.slice(0, place).filter((earlier) => earlier.id === id).length === uses;
  });
}

/** The other ship's card that forbids this modification, if any does (XW-1). */
export function denialOf(table: Table, window: DiceWindow, source: Source) {
  const { attacker, target, weapon } = attackOn(table);
  if (!isOwnPool(window) || isSite(target)) return undefined;
  const [holder, cards] =
    window.by === 'attacker'
      ? [target, cardsOf(piece(table, target))]
      : [attacker, weapon === PRIMARY ? [] : [card(weapon)]];
  const held = cards.find(({ denies }) => denies?.pool === window.pool && denies.holds(source));
  return held?.denies && { holder, card: held.id, reason: held.denies.reason };
}

/** Every modification still open in this window. The odds are worked out from the same list. */
export const sourcesIn = (table: Table, window: DiceWindow): Source[] =>
  unusedSources(table, window).filter((source) => !denialOf(table, window, source));
