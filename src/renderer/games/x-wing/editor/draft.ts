// A scenario as it is edited. Objectives and locks hold ships' keys, since a name changes with the ship's place in the list.
import { otherSide, type Side } from '@shared/play';
import type { Edge } from '@shared/x-wing/mission';
import {
  sideNamedBy,
  type Scenario,
  type ScenarioObjective,
  type ScenarioProblem,
  type ScenarioReview,
  type ScenarioShip,
  type ScenarioSquad,
} from '@shared/x-wing/scenario';

export interface DraftShip extends Omit<ScenarioShip, 'lock'> {
  key: number;
  lock?: number;
}

export interface DraftSquad extends Omit<ScenarioSquad, 'ships'> {
  ships: DraftShip[];
}

/** It may hold parts that its type has no use for, so that trying another type loses nothing. */
export interface DraftObjective {
  type: ScenarioObjective['type'];
  side: Side;
  ships?: number[];
  count?: number;
  edge?: Edge;
}

export interface Draft extends Omit<Scenario, 'squads' | 'objectives'> {
  squads: DraftSquad[];
  objectives: DraftObjective[];
}

export type Figures = ScenarioReview['squads'][number][number];
/** What the review says of each ship, by its key. */
export type Roll = Map<number, Figures>;

/** What can be selected, or have a problem. `id` is a ship's key, and otherwise a place in a list. */
export type Thing =
  | {
      kind: 'table' | 'rebelLine' | 'imperialLine' | 'trench' | 'forces' | 'title' | 'mission' | 'challenge';
      id?: undefined;
    }
  | { kind: 'turret' | 'asteroid' | 'ship' | 'squad' | 'objective'; id: number };

export const isSame = (one: Thing | null, other: Thing): boolean => one?.kind === other.kind && one.id === other.id;

/** Every ship with its squad, in the order in which the table numbers them. */
export const fleetOf = ({ squads }: Pick<Draft, 'squads'>) =>
  squads
    .flatMap((squad) => squad.ships.map((ship) => ({ ship, squad })))
    .map((found, at) => ({ ...found, number: at + 1 }));

export type Enlisted = ReturnType<typeof fleetOf>[number];

export const findShip = (draft: Draft, key: number): Enlisted | undefined =>
  fleetOf(draft).find(({ ship }) => ship.key === key);

export const rollOf = ({ squads }: Draft, review: ScenarioReview): Roll =>
  new Map(
    squads.flatMap(({ ships }, squad) =>
      ships.flatMap(({ key }, place) => {
        const figures = review.squads[squad]?.[place];
        return figures ? [[key, figures] as const] : [];
      }),
    ),
  );

export function draftOf(scenario: Scenario, review: ScenarioReview): Draft {
  const fleet = review.squads.flatMap((ships, place) =>
    ships.map(({ name }) => ({ name, side: scenario.squads[place]?.side })),
  );
  // Unfinished work may have the same name on both sides.
  const keysOf = (side: Side, names: (string | undefined)[]) =>
    names.map((name) => fleet.findIndex((ship) => ship.side === side && ship.name === name)).filter((key) => key >= 0);
  let key = 0;
  return {
    ...scenario,
    squads: scenario.squads.map((squad) => ({
      ...squad,
      ships: squad.ships.map((ship) => ({ ...ship, key: key++, lock: keysOf(otherSide(squad.side), [ship.lock])[0] })),
    })),
    objectives: scenario.objectives.map((objective) => ({
      ...objective,
      ships: 'ships' in objective && objective.ships ? keysOf(sideNamedBy(objective), objective.ships) : undefined,
    })),
  };
}

export function scenarioOf(draft: Draft, roll: Roll): Scenario {
  const namesOf = (keys: number[]) => keys.flatMap((key) => roll.get(key)?.name ?? []);
  function objectiveOf({ type, side, ships: keys, count, edge = 'right' }: DraftObjective): ScenarioObjective {
    const ships = keys && namesOf(keys);
    if (type === 'port') return { type, side: 'rebels' };
    if (type === 'protect') return { type, side, ships };
    return type === 'leave' ? { type, side, ships, count, edge } : { type, side, ships, count };
  }
  const scenario: Scenario = {
    ...draft,
    squads: draft.squads.map((squad) => ({
      ...squad,
      ships: squad.ships.map(({ key: _key, lock, ...ship }) => ({
        ...ship,
        lock: lock === undefined ? undefined : roll.get(lock)?.name,
      })),
    })),
    objectives: draft.objectives.map(objectiveOf),
  };
  // What is undefined is left out, as it is in a file.
  return JSON.parse(JSON.stringify(scenario)) as Scenario;
}

function thingOnMap([part, id]: ScenarioProblem['field']): Thing {
  if (part === 'turrets' && typeof id === 'number') return { kind: 'turret', id };
  if (part === 'trench' || part === 'port') return { kind: 'trench' };
  return { kind: part === 'rebelLine' || part === 'imperialLine' ? part : 'table' };
}

/** What a problem's path leads to. */
export function thingAt({ squads }: Draft, [list, ...rest]: ScenarioProblem['field']): Thing {
  const [id, part, place] = rest;
  if (list === 'map') return thingOnMap(rest);
  if (list === 'title' || list === 'challenge') return { kind: list };
  if (list === 'asteroids') return typeof id === 'number' ? { kind: 'asteroid', id } : { kind: 'table' };
  if (list === 'objectives' && typeof id === 'number') return { kind: 'objective', id };
  if (list !== 'squads') return { kind: 'mission' };
  if (typeof id !== 'number') return { kind: 'forces' };
  const ship = part === 'ships' && typeof place === 'number' ? squads[id]?.ships[place] : undefined;
  return ship ? { kind: 'ship', id: ship.key } : { kind: 'squad', id };
}
