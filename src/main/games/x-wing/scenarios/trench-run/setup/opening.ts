// The Trench Run as a scenario, with a set-up's squads, map and house rules.
import type { Mission } from '@shared/x-wing/mission';
import type { Scenario } from '@shared/x-wing/scenario';
import { USUAL_ROUNDS, isCustom, type AnySetup } from '@shared/x-wing/setup';
import type { Table } from '@shared/x-wing/table';
import type { Play } from '../../../rules/state';
import { openingOf } from '../../opening';
import { DEFAULT_MAP } from '../maps';
import { seatsOf } from './seats';

export const TITLE = 'Death Star Trench Run';

/** As the scenario is written. */
export const USUAL_MISSION: Mission = {
  game: 'trench-run',
  title: TITLE,
  rounds: USUAL_ROUNDS,
  objectives: [{ type: 'port', side: 'rebels' }],
  tiesReturn: true,
};

/** For working out a ship's figures or odds outside any game. */
export const EMPTY_TABLE: Table = {
  map: DEFAULT_MAP,
  mission: USUAL_MISSION,
  seats: [],
  initiative: 'rebels',
  asteroids: [],
  hardTurrets: false,
  round: 0,
  ships: [],
  turrets: [],
  active: null,
  attack: null,
};

function trenchRunScenario(setup: AnySetup, seed: number): Scenario {
  const { map = DEFAULT_MAP, rounds = USUAL_ROUNDS, turrets = 'all', tiesReturn = true, hardTurrets } = setup;
  return {
    ...{ title: TITLE, rounds, hardTurrets, tiesReturn },
    map: turrets === 'all' || turrets === 'surface' ? map : { ...map, turrets: [] },
    trenchTurrets: turrets === 'all' || turrets === 'trench',
    asteroids: [],
    // TR-6.
    initiative: 'rebels',
    squads: seatsOf(setup, seed).map(({ members, ...seat }) => ({ ...seat, ships: members })),
    objectives: [{ type: 'port', side: 'rebels' }],
  };
}

export const openingPlay = (setup: AnySetup, seed: number): Play =>
  openingOf(trenchRunScenario(setup, seed), seed, { game: 'trench-run', isCustom: isCustom(setup) });
