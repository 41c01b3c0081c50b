// What the model foretold as a game went on, and who then won.
import type { Match } from '@engine/match';
import type { Seat, SeatId } from '@shared/play';

export interface Forecast {
  seats: Seat[];
  /** Each seat's chance of winning as each round began. */
  rounds: { round: number; chances: Record<SeatId, number> }[];
  /** Empty if the game failed. */
  winners: SeatId[];
}

export const emptyForecast = (): Forecast => ({ seats: [], rounds: [], winners: [] });

export function noteChances(forecast: Forecast, { game, position, seats, result, botMemory }: Match): void {
  const round = game.round(position.state);
  forecast.seats = seats;
  // Chances mean nothing until the table is set.
  const isSet = () => forecast.rounds.length > 0 || game.chronicle.reviewing.isSettled(position.state);
  if (result) forecast.winners = result.seats;
  else if (round > (forecast.rounds.at(-1)?.round ?? 0) && isSet())
    forecast.rounds.push({ round, chances: game.model.chances(position.state, botMemory) });
}
