// What every level is put through as a trader.
import { PROPOSE_TRADE } from '@shared/battle-monopoly/decision';
import type { Proposal } from '@shared/battle-monopoly/table';
import type { Level } from '@shared/play';
import { scenario } from '../../testing/scenario';
import { playingAs } from './play';

export const lots = (...properties: number[]) => ({ properties });

/** The bids of Luke, who lacks Vader's lot 19, over 20 rounds of refusals. `cashIn` gives his cash each round. */
export function offersRefused(level: Level, cashIn: (round: number) => number = () => 3000) {
  const { moveIn, pickIn, play } = playingAs(level);
  const game = scenario({ luke: { owns: [16, 18] }, vader: { owns: [19] } });
  const offers: { round: number; cash: number }[] = [];
  for (let round = 1; round <= 20; round++) {
    game.edit(({ table }) => (table.players[0].cash = cashIn(round)));
    while (pickIn(game) === PROPOSE_TRADE) {
      offers.push({ round, cash: (moveIn(game).payload as Proposal).give.cash });
      play(game).choose('decline');
    }
    game.pass().pass();
  }
  return offers;
}
