// A game made from the public table alone, on which the real rules can be run with chosen dice and cards.
import type { Side } from '@shared/play';
import type { CardId, Face, Pool, Shot, Table } from '@shared/trench-run/table';
import { workingCopy } from '../rules/apply';
import { attackOn, declareAttack, rerollDice } from '../rules/attack';
import { fullDeck } from '../rules/damage-deck';
import { FACES } from '../rules/dice-pools';
import { idlePlay, type Play } from '../rules/state';
import { MOST_DICE, handfulOf, rollerOf, type Roller } from './handfuls';

/** Each card that is not face up on the table is as likely as any other to be dealt next. */
function unseenCards(table: Table, side: Side): CardId[] {
  const deck = fullDeck();
  const shown = table.ships.flatMap((ship) => (ship.side === side ? ship.faceUp : []));
  for (const { card } of shown) if (deck.includes(card)) deck.splice(deck.indexOf(card), 1);
  return deck;
}

/** A changed copy. Nobody reads its events. */
export function changed(before: Play, change: (play: Play) => void): Play {
  const play = workingCopy(before);
  change(play);
  play.outbox = [];
  return play;
}

/** The shot as declared, with its costs waiting on the stack. */
export function declared(table: Table, shot: Shot, extraDice: number): Play {
  const deckOf = (side: Side) => ({ draw: unseenCards(table, side), discards: [] });
  const decks = { rebels: deckOf('rebels'), imperials: deckOf('imperials') };
  // With an empty script, a roll that the odds have not allowed for throws.
  const start = idlePlay(table, { chance: { generator: [], script: {} }, dials: {}, decks, faceDown: {} });
  return changed(start, (play) => declareAttack(play, { type: 'declareAttack', shot, extraDice, nth: 1 }));
}

/** Applies a rule with every die that it rolls showing `face`. */
export function rigged(play: Play, pool: Pool, face: Face, rule: (play: Play) => void): void {
  play.secrets.chance.script = { [pool]: Array<Face>(MOST_DICE).fill(face) };
  rule(play);
  play.secrets.chance.script = {};
}

/** Tries `rule` on each face, because a rule may change a die as it lands, as harder turrets do (TR-53). */
export function rollerFor(start: Play, pool: Pool, rule: (play: Play) => void): Roller {
  const sides = [...new Set(FACES[pool])].flatMap((face) => {
    const { table } = changed(start, (play) => {
      const attack = attackOn(play.table);
      attack.parts = { ...attack.parts, [pool]: [{ label: 'one die', amount: 1 }] };
      rigged(play, pool, face, rule);
    });
    const landed = handfulOf(attackOn(table).dice[pool]);
    return FACES[pool].filter((side) => side === face).map(() => landed);
  });
  return rollerOf(sides);
}

export const rerollerFor = (start: Play, pool: Pool): Roller =>
  rollerFor(start, pool, (play) =>
    rerollDice(play, { type: 'rerollDice', ship: attackOn(play.table).attacker, source: 'odds', pool, dice: [0] }),
  );
