// Trades to propose, and choices that must be turned down.
import { Refusal } from '@engine/refusal';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { NO_GOODS, type Goods } from '@shared/battle-monopoly/table';
import type { Scenario } from './scenario';

export const deal = (partner: CharacterId, give: Partial<Goods>, take: Partial<Goods> = {}) => ({
  with: partner,
  give: { ...NO_GOODS, ...give },
  take: { ...NO_GOODS, ...take },
});

export const propose = (game: Scenario, ...terms: Parameters<typeof deal>) =>
  game.choose('propose-trade', deal(...terms));

/** The reason that a choice is refused. It throws if the choice is taken, or if refusing it changes the game. */
export function refusal(game: Scenario, option: string, payload?: unknown): string {
  const before = JSON.stringify(game.match.position);
  const { seat, id } = game.decision;
  try {
    game.match.choose({ seat, decision: id, option, ...(payload !== undefined && { payload }) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (JSON.stringify(game.match.position) === before) return error.message;
    throw new Error(`Refusing "${option}" changed the game.`, { cause: error });
  }
  throw new Error(`"${option}" was not refused.`);
}
