// A dogfight's set-up from the command line's settings and files.
import type { SetupFile } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { SIDES, otherSide, type Side } from '@shared/play';
import { count } from '@shared/words';
import { DEFAULT_DOGFIGHT, type DogfightSetup } from '@shared/x-wing/dogfight';
import { MAX_SEATS, RANDOM } from '@shared/x-wing/setup';
import { squadsIn, takeOnly } from '../setup-files';
import { readyMadeAt } from './ready-made';
import { readDogfight } from './setup';

type Settings = Record<string, unknown>;

/** The side's first ready-made squad that has a ship for each seat. */
const usualSquad = ({ points, seats }: DogfightSetup, side: Side): string =>
  readyMadeAt(points).find(({ squad }) => squad.side === side && squad.ships.length >= seats[side])?.id ?? RANDOM;

/** The settings `rebels` and `imperials` each name a squad, and `squads: "random"` draws any that is not named. */
export function usualDogfight(players: number = SIDES.length, settings: Settings = {}): DogfightSetup {
  if (players < SIDES.length || players > MAX_SEATS * SIDES.length)
    throw new Refusal({ reason: `A dogfight takes 2 to ${MAX_SEATS * SIDES.length} players.`, rule: 'DF-31' });
  const { rebels, imperials, squads, ...rest } = settings;
  const seats = { rebels: Math.ceil(players / 2), imperials: Math.floor(players / 2) };
  const setup = readDogfight({ ...DEFAULT_DOGFIGHT, seats, ...rest });
  if (squads instanceof Object && !Array.isArray(squads)) return readDogfight({ ...setup, squads });
  if (squads !== undefined && squads !== RANDOM)
    throw new Refusal(
      `The setting "squads" can only be "${RANDOM}". Name a side's squad with "rebels" or "imperials".`,
    );
  const squadFor = (side: Side, named: unknown) => named ?? squads ?? usualSquad(setup, side);
  return readDogfight({
    ...setup,
    squads: { rebels: squadFor('rebels', rebels), imperials: squadFor('imperials', imperials) },
  });
}

/** A squad takes its own faction's side or, if that has one already, the other: a mirror match (DF-3). */
export function dogfightFromFiles(files: SetupFile[], players?: number, settings: Settings = {}): DogfightSetup {
  takeOnly(['squad'], files, 'A dogfight');
  const squads = files.flatMap(squadsIn);
  const given = squads.length + SIDES.filter((side) => side in settings).length;
  if (given > SIDES.length)
    throw new Refusal({
      reason: `A dogfight has one squad a side, but ${count(given, 'squad')} were given.`,
      rule: 'DF-2',
    });
  const seated = { ...settings };
  for (const squad of squads) seated[squad.side in seated ? otherSide(squad.side) : squad.side] = squad;
  return usualDogfight(players, seated);
}
