// A game made from the public table alone, on which the real rules can be run with chosen dice and cards.
import type { Side } from '@shared/play';
import { PORT, type CardId, type Face, type Pool, type Ship, type Shot, type Table } from '@shared/x-wing/table';
import { declareAttack, rerollDice } from '../rules/combat/attack';
import { FACES, attackOn } from '../rules/combat/dice';
import { fullDeck } from '../rules/damage/damage-deck';
import { idlePlay, type Play } from '../rules/state';
import { cardsOf } from '../rules/stats';
import { workingCopy } from '../rules/working-copy';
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

const mayAffectOthersShots = (ship: Ship) =>
  cardsOf(ship).some(({ modifies, on }) => modifies?.helpsOthers ?? on?.attackHit ?? on?.damageDealt);

/** The table is copied at every branch, so the ships that can have no part in this shot are left off it. */
function tableForShot(table: Table, { attacker, target }: Shot): Table {
  const takesPart = (ship: Ship) => ship.id === attacker || ship.id === target || mayAffectOthersShots(ship);
  const [ships, turrets] = [table.ships.filter(takesPart), table.turrets.filter(takesPart)];
  const isKept = (id: string) => id === PORT || [...ships, ...turrets].some((ship) => ship.id === id);
  return { ...table, ships: ships.map((ship) => ({ ...ship, locks: ship.locks.filter(isKept) })), turrets };
}

export interface ShotTerms {
  /** Stay on Target tokens spent on a shot at the port. */
  extraDice?: number;
  /** Which of the ship's attacks this turn it is. */
  nth?: number;
  byFocus?: true;
}

function sandboxFor(table: Table, shot: Shot): Play {
  const deckOf = (side: Side) => ({ draw: unseenCards(table, side), discards: [] });
  const decks = { rebels: deckOf('rebels'), imperials: deckOf('imperials') };
  // With an empty script, a roll that the odds have not allowed for throws.
  const secrets = { chance: { generator: [], script: {} }, dials: {}, decks, faceDown: {} };
  return idlePlay(tableForShot(table, shot), secrets);
}

/** The shot as declared, with its costs waiting on the stack. */
export const declared = (table: Table, shot: Shot, { extraDice = 0, nth = 1, byFocus }: ShotTerms = {}): Play =>
  changed(sandboxFor(table, shot), (play) =>
    declareAttack(play, { type: 'declareAttack', shot, extraDice, nth, byFocus }),
  );

/** The attack under way, without its dice and the outcome of any earlier roll. The search keeps those apart. */
export const inMidRoll = (table: Table): Play =>
  changed(sandboxFor(table, attackOn(table)), (play) =>
    Object.assign(attackOn(play.table), { dice: { red: [], green: [] }, outcome: null }),
  );

/** Applies a rule with every die that it rolls showing `face`. */
export function withDiceShowing(play: Play, pool: Pool, face: Face, rule: (play: Play) => void): void {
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
      withDiceShowing(play, pool, face, rule);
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
