// How cleanly each side flew in one X-Wing game.
import type { Game } from '@engine/game';
import type { Match } from '@engine/match';
import type { Side } from '@shared/play';
import type { XWingEvent } from '@shared/x-wing/events';
import type { View } from '@shared/x-wing/view';
import { piece } from '../src/main/games/x-wing/rules/pieces';
import type { State } from '../src/main/games/x-wing/stepping';

/** Moves flown, those that struck an asteroid, and ships lost off the table. */
export type FlightLog = Record<Side, Record<'moves' | 'strikes' | 'fled', number>>;

export const emptyLog = (): FlightLog => ({
  rebels: { moves: 0, strikes: 0, fled: 0 },
  imperials: { moves: 0, strikes: 0, fled: 0 },
});

export function noteFlying(log: FlightLog, { position }: Match): void {
  const entryOf = (ship: string) => log[piece((position.state as State).context.table, ship).side];
  for (const event of position.events as XWingEvent[]) {
    if (event.type === 'moved') entryOf(event.ship).moves++;
    if (event.type === 'struckAsteroids') entryOf(event.ship).strikes++;
    if (event.type === 'destroyed' && event.cause === 'fled') entryOf(event.ship).fled++;
  }
}

/** The same game, in which `cadet` sees no asteroid once the table is set up. */
export function blinded(game: Game): Game {
  const cadet: Game['bots']['cadet'] = {
    choose(briefing) {
      const view = briefing.view() as View;
      const shown = view.phase === 'deployment' ? view : { ...view, asteroids: [] };
      return game.bots.cadet.choose({ ...briefing, view: () => shown });
    },
  };
  return { ...game, bots: { ...game.bots, cadet } };
}
