// A set-up from the files named on the command line.
import type { SetupFile } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { SIDES, otherSide, type Side } from '@shared/play';
import { MAX_SEATS, MIN_CUSTOM_SEATS, RANDOM } from '@shared/x-wing/setup';
import type { Squad } from '@shared/x-wing/squad';
import { capitalised, count } from '@shared/words';
import { readMapFile } from '../map-file';
import { randomSeats } from '../../../squads/random';
import { naming, squadsIn, takeOnly } from '../../setup-files';
import { seatsForPlayers, usualSetup } from './read';

/** Squads take their side's seats in order, and random ones take the rest. A side with none matches the other. */
function seated(squads: Squad[], players?: number) {
  const on = (side: Side) => squads.filter((squad) => squad.side === side);
  const sizes = players === undefined ? undefined : seatsForPlayers(players, MIN_CUSTOM_SEATS);
  const [rebels, imperials] = SIDES.map((side, place) => {
    const given = on(side);
    const size = sizes?.[place] ?? Math.min(MAX_SEATS, given.length || on(otherSide(side)).length);
    if (given.length > size) {
      throw new Refusal({
        reason: `The ${capitalised(side)} have ${count(size, 'seat')}, but ${given.length} squads.`,
        rule: 'RU-9',
      });
    }
    return [...given, ...randomSeats(size - given.length)];
  });
  return { rebels, imperials };
}

export function setupFromFiles(files: SetupFile[], players?: number, settings: Record<string, unknown> = {}): unknown {
  takeOnly(['map', 'squad'], files, 'The Trench Run');
  const rounds = typeof settings.rounds === 'number' ? settings.rounds : undefined;
  const [map] = files
    .filter(({ kind }) => kind === 'map')
    .map((file) => naming(file, (bytes) => readMapFile(bytes, rounds)));
  const squads = files.filter(({ kind }) => kind === 'squad').flatMap(squadsIn);
  // Any other value of that setting is left in, to be refused.
  const takesSquads = squads.length > 0 && (!('squads' in settings) || settings.squads === RANDOM);
  return usualSetup(players, {
    ...settings,
    ...(map && { map }),
    ...(takesSquads && { squads: seated(squads, players) }),
  });
}
