// A dogfight's set-up, as a scenario.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { SIDES, type RuleId } from '@shared/play';
import { dogfightSetupSchema, type DogfightSetup } from '@shared/x-wing/dogfight';
import { seatIdFor, type ScenarioSquad } from '@shared/x-wing/scenario';
import type { SeatSummary } from '@shared/x-wing/setup';
import { RANGE_BAND, type TableMap } from '@shared/x-wing/table';
import { HOME_LINE } from '../../rules/deployment/formations';
import type { Play } from '../../rules/state';
import { verdictOn } from '../../squads/legality';
import { openingOf } from '../opening';
import { seatSummary } from '../seat-summary';
import { forceOf, sharesOf, type Force } from './forces';
import { scattered } from './scatter';

/** DF-1. */
const SIDE_LENGTH = 914.4;

/** DF-8: each side's strip is range 1 deep. */
const TABLE: TableMap = {
  name: 'Asteroid field',
  width: SIDE_LENGTH,
  height: SIDE_LENGTH,
  rebelLine: RANGE_BAND,
  imperialLine: SIDE_LENGTH - RANGE_BAND,
  turrets: [],
};

/** The rule that a wrong value breaks in each field of a set-up. */
const FIELD_RULES: Record<string, RuleId> = {
  points: 'DF-2',
  rounds: 'DF-10',
  halfPoints: 'DF-12',
  scatter: 'DF-30',
  seats: 'DF-31',
};

/** Its shape alone. A table that is merely illegal passes, so that it can be shown with the reasons. */
export function readDogfight(input: unknown): DogfightSetup {
  const badField = dogfightSetupSchema.safeParse(input).error?.issues[0]?.path[0];
  return parseOrRefuse(dogfightSetupSchema, input, 'That set-up', FIELD_RULES[String(badField)]);
}

/** Seats that would have the same label are numbered, through both sides. */
function squadsOf({ seats }: DogfightSetup, forces: Force[]): (ScenarioSquad & { id: string; force: Force })[] {
  const all = forces.flatMap((force) =>
    sharesOf(force.squad, seats[force.side]).map((ships, place) => ({
      force,
      ships,
      id: seatIdFor(force.side, place),
    })),
  );
  return all.map((squad) => {
    const { side, name } = squad.force;
    const alike = all.filter(({ force }) => force.name === name);
    const label = alike.length > 1 ? `${name} ${alike.indexOf(squad) + 1}` : name;
    return { ...squad, side, label, round: 1, station: HOME_LINE[side] };
  });
}

export function dogfightSeats(setup: DogfightSetup): SeatSummary[] {
  const forces = SIDES.map((side) => forceOf(setup, side));
  return squadsOf(setup, forces).map(({ force: { squad, isDrawn, problems }, ships, ...seat }) => {
    const summary = seatSummary({ ...seat, faction: squad.side }, ships);
    if (seat.id !== seatIdFor(seat.side, 0) || !(isDrawn || problems.length > 0)) return summary;
    return {
      ...summary,
      own: { squad, points: verdictOn(squad).points, problems: problems.map(({ reason }) => reason) },
    };
  });
}

export function dogfightOpening(setup: DogfightSetup, seed: number): Play {
  const forces = SIDES.map((side) => forceOf(setup, side, seed));
  const problems = forces.flatMap(({ name, problems: own }) => own.map((problem) => ({ name, ...problem })));
  const reason = [...new Set(problems.map((problem) => `${problem.name}: ${problem.reason}`))].join(' ');
  if (problems[0]) throw new Refusal({ reason, rule: problems[0].rule });
  return openingOf(
    {
      title: 'Dogfight',
      map: TABLE,
      asteroids: setup.scatter ? scattered(TABLE, seed) : [],
      rounds: setup.rounds,
      // Until DF-4 settles it.
      initiative: 'rebels',
      squads: squadsOf(setup, forces).map(({ force: _force, ...squad }) => squad),
      objectives: SIDES.map((side) => ({ type: 'destroy', side })),
      trenchTurrets: false,
      hardTurrets: false,
      tiesReturn: false,
    },
    seed,
    { game: 'dogfight', scoring: { limit: setup.points, halfPoints: setup.halfPoints } },
  );
}

/** The squads stay on their sides, and the players change over. A squad with too few ships keeps its seats. */
export function dogfightRematch(setup: DogfightSetup): DogfightSetup {
  const swapped = { ...setup, seats: { rebels: setup.seats.imperials, imperials: setup.seats.rebels } };
  return SIDES.every((side) => forceOf(swapped, side).problems.length === 0) ? swapped : setup;
}
