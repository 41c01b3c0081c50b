// A dogfight's set-up, as a scenario.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { SIDES, type Side } from '@shared/play';
import { USUAL_POINTS, dogfightSetupSchema, type DogfightSetup } from '@shared/x-wing/dogfight';
import type { Scenario, ScenarioSquad } from '@shared/x-wing/scenario';
import type { Squad } from '@shared/x-wing/squad';
import { RANGE_BAND, type TableMap } from '@shared/x-wing/table';
import { HOME_LINE } from '../../rules/deployment/formations';
import type { Play } from '../../rules/state';
import { openingOf } from '../opening';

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

const ship = (pilot: string, ...upgrades: string[]) => ({ pilot, upgrades });

const READY_MADE: Record<string, Squad> = {
  'red-aces': {
    name: 'Red aces',
    side: 'rebels',
    ships: [
      ship('lukeskywalker', 'r2d2'),
      ship('wedgeantilles', 'pushthelimit'),
      ship('biggsdarklighter', 'r2f2', 'shieldupgrade'),
    ],
  },
  'vaders-wing': {
    name: "Vader's wing",
    side: 'imperials',
    ships: [
      ship('darthvader', 'squadleader'),
      ship('howlrunner'),
      ship('backstabber'),
      ship('maulermithel'),
      ship('darkcurse'),
    ],
  },
};

export const readDogfight = (input: unknown): DogfightSetup => parseOrRefuse(dogfightSetupSchema, input, 'That set-up');

export function usualDogfight(players = 2, settings: Record<string, unknown> = {}): unknown {
  const seats = { rebels: Math.ceil(players / 2), imperials: Math.floor(players / 2) };
  return {
    squads: { rebels: 'red-aces', imperials: 'vaders-wing' },
    seats,
    points: USUAL_POINTS,
    rounds: null,
    halfPoints: false,
    ...settings,
  };
}

function squadsOn(setup: DogfightSetup, side: Side): ScenarioSquad[] {
  const given = setup.squads[side];
  const squad = typeof given === 'string' ? READY_MADE[given] : given;
  if (!squad) throw new Refusal(`There is no ready-made squad "${String(given)}".`);
  const seats = setup.seats[side];
  return Array.from({ length: seats }, (_, place) => ({
    side,
    label: seats > 1 ? `${squad.name} ${place + 1}` : squad.name,
    round: 1,
    station: HOME_LINE[side],
    ships: squad.ships.filter((__, index) => index % seats === place),
  }));
}

export const dogfightScenario = (setup: DogfightSetup): Scenario => ({
  title: 'Dogfight',
  map: TABLE,
  asteroids: [],
  rounds: setup.rounds,
  // Until DF-4 settles it.
  initiative: 'rebels',
  squads: SIDES.flatMap((side) => squadsOn(setup, side)),
  objectives: SIDES.map((side) => ({ type: 'destroy', side })),
  trenchTurrets: false,
  hardTurrets: false,
  tiesReturn: false,
});

export const dogfightOpening = (setup: DogfightSetup, seed: number): Play =>
  openingOf(dogfightScenario(setup), seed, {
    game: 'dogfight',
    scoring: { limit: setup.points, halfPoints: setup.halfPoints },
  });
