// Seeded games in which `cadet` plays every seat, and one is a wingman that is briefed as the host briefs it.
import { briefingFor, choiceFor } from '@engine/bot-seats';
import type { Game } from '@engine/game';
import { Match } from '@engine/match';
import type { SeatId } from '@shared/play';
import type { XWingDecision } from '@shared/x-wing/decision';
import type { XWingEvent } from '@shared/x-wing/events';
import type { View } from '@shared/x-wing/view';
import type { WingOrder } from '@shared/x-wing/wingman';
import { wingmen } from '../../../orders/wingmen';

export interface Sortie {
  game: Game;
  /** Of two seats a side. */
  setup: unknown;
  seed: number;
  rounds: number;
  /** Given in the first Planning that the wingman flies in. */
  order?: (view: View, squads: Squads) => WingOrder;
  /** The person keeps away from the enemy and the trench. */
  isShy?: boolean;
  /** The wingman is told nothing of its person. */
  isDeaf?: boolean;
}

export interface Squads {
  person: SeatId;
  wingman: SeatId;
}

/** The Rebels are the person and the wingman. It gives each event with the table after its step, and the table at each Planning. */
export function fly({ game, setup, seed, rounds, order, isShy, isDeaf }: Sortie) {
  const match = new Match({ game, setup, seed });
  const [person, wingman] = match.seats.filter((seat) => seat.side === 'rebels').map(({ id }) => id) as [
    SeatId,
    SeatId,
  ];
  const team = { people: [person], wingmen: [wingman], orders: {}, step: 0 };
  const viewNow = () => match.viewFor(person) as View;
  const [log, plannings] = [[] as { event: XWingEvent; view: View }[], [] as View[]];
  let given: WingOrder | undefined;
  for (let view = viewNow(); !match.result && view.round <= rounds;) {
    if (view.phase === 'planning' && plannings.at(-1)?.round !== view.round) {
      plannings.push(view);
      if (order && !given && view.ships.some(({ seat, pose }) => seat === wingman && pose)) {
        given = order(view, { person, wingman });
        team.orders = wingmen.amend(view, team, { squad: wingman, order: given })!;
      }
    }
    team.orders = wingmen.tidy(view, team);
    const open = match.waiting.find(({ seat }) => seat !== wingman) ?? match.waiting[0]!;
    const briefing = briefingFor(match, open);
    const briefed = isDeaf ? view : wingmen.brief(view, team);
    const shy: View = { ...view, wing: { people: [], orders: { [person]: { type: 'hold' } } } };
    const move =
      open.seat === wingman
        ? game.bots.cadet.choose({
            ...briefing,
            view: () => briefed,
            decision: wingmen.narrow(briefed, open as XWingDecision),
          })
        : game.bots.cadet.choose(isShy && open.seat === person ? { ...briefing, view: () => shy } : briefing);
    const { events } = match.choose(choiceFor(open, move));
    view = viewNow();
    for (const event of events) log.push({ event: event as XWingEvent, view });
  }
  return { person, wingman, log, plannings };
}
