// What a card, or one line of its table, does: a sentence and the frames that carry it out.
import { ahead, spaceAt, type Space } from '@shared/battle-monopoly/board';
import type { CardAmount, CardAmounts } from '@shared/battle-monopoly/corrections';
import { amountOn, reworded, spaceName, type Edition } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { cardRule, type CardId, type Player, type Table } from '@shared/battle-monopoly/table';
import type { CauseOf, Frame } from '../rules/frames';
import { owing } from '../rules/money/cash';

/** A card, in the game whose figures it is read with. */
export interface Reading {
  table: Edition & Partial<Pick<Table, 'settings'>>;
  card: CardId;
}

export interface Drawing extends Reading {
  table: Table;
  player: Player;
}

/** It is a function where it has an amount or a name that can be corrected. */
export type Wording = string | ((reading: Reading) => string);

export const worded = (text: Wording, reading: Reading): string =>
  typeof text === 'string' ? reworded(reading.table, text) : text(reading);

/** Reads one of a card's amounts, which is `printed` unless the game has corrected it. */
export const figure =
  (amount: CardAmount, printed: number) =>
  ({ table, card }: Reading): number =>
    amountOn(table, card, amount, printed);

export interface Outcome {
  text: Wording;
  /** As printed. */
  amounts?: CardAmounts;
  effects(drawing: Drawing): Frame[];
}

/** BR-77: the first such space ahead, never Go To Jail. */
export function nextSpace(from: number, fits: (space: Space) => boolean): number {
  const next = ahead(from, 1);
  return fits(spaceAt(next)) && spaceAt(next).kind !== 'goToJail' ? next : nextSpace(next, fits);
}

export const advancing = (to: number): Outcome => ({
  text: ({ table }) => `Advance to ${spaceName(table, to)}.`,
  effects: ({ player }) => [{ type: 'advanceTo', player: player.id, to }],
});

export const jailing = (cause: CauseOf<'sendToJail'>): Outcome => ({
  text: 'Go straight to Jail.',
  effects: ({ player }) => [{ type: 'sendToJail', player: player.id, cause }],
});

export const jailCard: Outcome = {
  text: 'Keep this card to get out of Jail free. Artoo takes $50 instead.',
  effects: ({ player, card }) => [{ type: 'keep', player: player.id, card, as: 'jailCard' }],
};

export function costing(pay: number, why: string): Outcome {
  const amount = figure('pay', pay);
  return {
    amounts: { pay },
    text: (reading) => `Pay ${dollars(amount(reading))}.`,
    effects: (drawing) => [owing(drawing.player.id, amount(drawing), cardRule(drawing.card), why)],
  };
}

/** `when` completes "Doubled …". */
export interface Doubling {
  when: string;
  holds(drawing: Drawing): boolean;
}

/** BR-27: doublings concern the drawer, and multiply. */
export function collecting(collect: number, why: string, ...doublings: Doubling[]): Outcome {
  const amount = figure('collect', collect);
  const doubled = doublings.map(({ when }) => ` Doubled ${when}.`).join('');
  return {
    amounts: { collect },
    text: (reading) => `Collect ${dollars(amount(reading))}.${worded(doubled, reading)}`,
    effects(drawing) {
      const earned = doublings.filter((doubling) => doubling.holds(drawing));
      const reasons = worded(earned.map(({ when }) => `, doubled ${when}`).join(''), drawing);
      const [player, rule] = [drawing.player.id, cardRule(drawing.card)];
      return [{ type: 'collect', player, amount: amount(drawing) * 2 ** earned.length, rule, why: why + reasons }];
    },
  };
}
