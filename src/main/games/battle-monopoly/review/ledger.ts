// A game's rents, purchases and trades, from the fields of its events.
import type { GameState } from '@engine/game';
import type { PlayedStep } from '@engine/reviewing';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { Account, Trade } from '@shared/battle-monopoly/table';
import type { Play } from '../rules/state';

export type Steps = PlayedStep<GameState<Play>, MonopolyEvent>[];

interface Entry {
  step: number;
  round: number;
}

export interface Payment extends Entry {
  from: Account;
  to: Account;
  amount: number;
  space: number;
  /** It could not be paid, and put the payer out of the game. */
  isRuinous?: true;
}

export interface Ledger {
  rents: Payment[];
  purchases: Payment[];
  trades: (Entry & { trade: Trade })[];
}

/** The rules that set a rent. Nothing else passes between players under them. */
const RENT_RULES = ['MB-5', 'MB-6', 'MB-7', 'BR-21', 'BR-31', 'BR-33'];

const isRent = ({ rule, to }: { rule: string; to: Account }) => to !== 'bank' && RENT_RULES.includes(rule);

export function ledgerOf(steps: Steps): Ledger {
  const ledger: Ledger = { rents: [], purchases: [], trades: [] };
  const opening = steps[0]?.state().context.table;
  const places = new Map<Account, number>(opening?.players.map(({ id, space }) => [id, space]));
  const owners = new Map(Object.entries(opening?.deeds ?? {}).map(([space, deed]) => [space, deed?.owner]));
  let round = opening?.round ?? 1;

  for (const { step, events } of steps.slice(1)) {
    events.forEach((event, place) => {
      if (event.type === 'roundBegan') ({ round } = event);
      else if (event.type === 'moved') places.set(event.player, event.to);
      else if (event.type === 'traded') ledger.trades.push({ step, round, trade: event.trade });
      else if (event.type === 'paid' && isRent(event)) {
        const { from, to, amount } = event;
        ledger.rents.push({ step, round, from, to, amount, space: places.get(from) ?? 0 });
      } else if (event.type === 'bankrupt' && !event.hasConceded) {
        const [debt] = steps[step - 1]?.state().context.stack ?? [];
        if (debt?.type !== 'debt' || !isRent(debt)) return;
        const { player: from, to, amount } = debt;
        ledger.rents.push({ step, round, from, to, amount, space: places.get(from) ?? 0, isRuinous: true });
      } else if (event.type === 'deedsChanged') {
        const price = events[place - 1];
        for (const [space, { owner }] of Object.entries(event.deeds)) {
          if (!owners.get(space) && price?.type === 'paid' && price.from === owner)
            ledger.purchases.push({ step, round, from: owner, to: 'bank', amount: price.amount, space: Number(space) });
          owners.set(space, owner);
        }
      }
    });
  }
  return ledger;
}
