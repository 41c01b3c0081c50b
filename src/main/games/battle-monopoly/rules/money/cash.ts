// Every movement of money, and the three Adventure taxes (BM-66).
import { sum } from '@engine/statistics';
import { ALL_CARDS } from '@shared/battle-monopoly/card-ids';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { amountOn, reworded, type Edition } from '@shared/battle-monopoly/edition';
import { accountName, dollars } from '@shared/battle-monopoly/phrases';
import { hasPot } from '@shared/battle-monopoly/systems';
import { cardRule, playerIn, type Account, type Table } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import type { Frame, FrameOf } from '../frames';
import { currentTurn, playersLeft } from '../players';
import { binds, spanOver } from '../spans';
import { announce, interrupt, note, type Play } from '../state';

const TAXES = { cash: ['RA-34', 5], rentTax: ['RA-33', 5], goTax: ['RA-36', 10] } as const;
export type Tax = keyof typeof TAXES;

export function taxPercent(edition: Edition, tax: Tax): number {
  const [card, printed] = TAXES[tax];
  return amountOn(edition, card, 'percent', printed);
}

const isPlayer = (account: Account): account is CharacterId => account !== 'bank' && account !== 'pot';

function credit(table: Table, account: Account, amount: number): void {
  if (isPlayer(account)) playerIn(table, account).cash += amount;
  else if (account === 'pot') table.pot += amount;
}

/** The only way that cash changes, so that an event accounts for each change. Without `why`, the log omits it. */
export function transfer(play: Play, from: Account, to: Account, amount: number, rule: RuleId, why = ''): void {
  if (amount === 0) return;
  credit(play.table, from, -amount);
  credit(play.table, to, amount);
  const sentence = isPlayer(from)
    ? `${nameOf(from)} paid ${to === 'bank' ? '' : `${reworded(play.table, accountName(to))} `}${dollars(amount)} ${why}.`
    : `${accountName(to)} collected ${dollars(amount)} ${why}.`;
  const player = [from, to].find(isPlayer);
  announce(play, { type: 'paid', from, to, amount, rule, text: why && sentence, ...(player && { player }) });
}

export function owing(player: CharacterId, amount: number, rule: RuleId, why: string, to: Account = 'bank') {
  return { type: 'debt', player, to, amount, rule, why } satisfies Frame;
}

/** Unlike a debt, it is offered only to a player who has the cash. */
export function paying(player: CharacterId, amount: number, rule: RuleId, why: string, to: Account = 'bank'): Frame {
  return { type: 'pay', player, to, amount, rule, why };
}

export const debtsIn = (frames: Frame[], id: CharacterId): number =>
  sum(frames.map((frame) => (frame.type === 'debt' && frame.player === id ? frame.amount : 0)));

/** The Docking Tax, the Bounty space, bail, the Loss Table and the cards. */
const FINES = new Set(['BM-7', 'BR-24', 'MB-14', 'note:losstable', ...ALL_CARDS.map(cardRule)]);

/** BR-104. */
export const payeeOf = ({ settings }: Table, to: Account, rule: RuleId): Account =>
  to === 'bank' && settings.finesToPot && FINES.has(rule) ? 'pot' : to;

export function pay(play: Play, { player, to, amount, rule, why, then = [] }: FrameOf<'pay'>): void {
  transfer(play, player, payeeOf(play.table, to, rule), amount, rule, why);
  interrupt(play, ...then);
}

export function collect(play: Play, { player, amount, rule, why }: FrameOf<'collect'>): void {
  transfer(play, 'bank', player, amount, rule, why);
}

/** BR-4, BR-25. */
export function levy(play: Play, id: CharacterId, percent: number, of: number, what: string): void {
  const to = hasPot(play.table.settings) ? 'pot' : 'bank';
  transfer(play, id, to, Math.floor((of * percent) / 100), 'BM-66', `as the Empire's ${percent}% tax on ${what}`);
}

export function taxCash(play: Play): void {
  for (const { id, cash } of playersLeft(play.table)) levy(play, id, taxPercent(play.table, 'cash'), cash, 'cash');
}

/** BR-6: it applies if it binds the player whose turn it is. The receiver pays it (BR-80). */
export function taxRent(play: Play, { player, amount }: FrameOf<'taxRent'>): void {
  if (binds(play.table.rentTax, currentTurn(play.table).player))
    levy(play, player, taxPercent(play.table, 'rentTax'), amount, 'rent');
}

export function startTax(play: Play, { tax }: FrameOf<'startTax'>): void {
  play.table[tax] = spanOver(playersLeft(play.table));
  const what = tax === 'rentTax' ? 'Rent' : 'Go money';
  note(
    play,
    null,
    'BM-66',
    `${what} is taxed at ${taxPercent(play.table, tax)}% until each player's next turn is over.`,
  );
}
