import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { Account } from '@shared/battle-monopoly/table';

/** The rule under which the bank pays for reaching Go. */
const GO_RULE = 'BM-9';

export type Purse = Account | 'go';

export interface Flight {
  from: Purse;
  to: Purse;
  amount: number;
  /** How many credits are seen to fly. */
  credits: number;
}

/** The money that an event moves. */
export function flightOf(event: MonopolyEvent | null): Flight | null {
  if (event?.type !== 'paid') return null;
  const { from, to, amount, rule } = event;
  const credits = Math.min(18, 2 + Math.ceil(Math.sqrt(amount) / 2));
  return { from: from === 'bank' && rule === GO_RULE ? 'go' : from, to, amount, credits };
}
