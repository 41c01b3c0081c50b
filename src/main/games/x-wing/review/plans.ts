// A seat's plan for a round is all of its dials as they were committed, however many clicks they took.
import type { Plan, PlayedStep } from '@engine/reviewing';
import type { SeatId } from '@shared/play';
import { COMMIT, SET_DIALS } from '@shared/x-wing/decision';
import { choosesDial } from '../rules/dials';
import { workingCopy } from '../rules/working-copy';
import { phaseOf, type State } from '../stepping';

type Steps = PlayedStep<State>[];

function withoutPlan(state: State, seat: SeatId) {
  const context = workingCopy(state.context);
  const { table, secrets } = context;
  const ships = table.ships.filter((ship) => ship.seat === seat && choosesDial(table, ship)).map(({ id }) => id);
  const dials = Object.fromEntries(ships.map((id) => [id, secrets.dials[id] ?? '']));
  secrets.dials = Object.fromEntries(Object.entries(secrets.dials).filter(([id]) => !ships.includes(id)));
  context.committed = context.committed.filter((id) => id !== seat);
  return { state: { ...state, context }, move: { option: SET_DIALS, payload: { dials } } };
}

function dialsOfSide({ context: { table, secrets } }: State, seat: SeatId): string {
  const side = table.seats.find(({ id }) => id === seat)?.side;
  return table.ships.map((ship) => (ship.side === side ? secrets.dials[ship.id] : '')).join();
}

function plansOfRound(all: Steps, round: Steps): Plan<State>[] {
  const phases = Map.groupBy(round, (step) => phaseOf(step.state()));
  const planning = phases.get('planning') ?? [];
  const until = Math.min(all.length - 1, ((phases.get('activation') ?? planning).at(-1)?.step ?? 0) + 1);
  // A later commit takes the place of an earlier one.
  const commits = new Map(
    planning.flatMap((before) => {
      const choice = all[before.step + 1]?.choice;
      return choice?.option === COMMIT ? [[choice.seat, before] as const] : [];
    }),
  );
  return [...commits].map(([seat, before]) => {
    // A seat that is lent a ship may have had nothing to plan at first.
    const { step: opened } = planning.find((step) => !step.state().context.committed.includes(seat)) ?? before;
    const [then, atLast] = [before.state(), (planning.at(-1) ?? before).state()];
    const asFlown = dialsOfSide(then, seat) === dialsOfSide(atLast, seat) ? undefined : withoutPlan(atLast, seat).state;
    return { seat, opened, made: before.step + 1, until, asFlown, ...withoutPlan(then, seat) };
  });
}

export const plansIn = (steps: Steps): Plan<State>[] =>
  [...Map.groupBy(steps, ({ round }) => round).values()].flatMap((round) => plansOfRound(steps, round));
