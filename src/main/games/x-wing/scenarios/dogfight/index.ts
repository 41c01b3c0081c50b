import { xWingGame } from '../../game';
import { dogfightFromFiles, usualDogfight } from './from-flags';
import { dogfightOpening, dogfightRematch, dogfightSeats, readDogfight } from './setup';

export const dogfight = xWingGame({
  id: 'dogfight',
  title: 'Dogfight',
  shortTitle: 'Dogfight',
  defaultSetup: usualDogfight,
  setupFromFiles: dogfightFromFiles,
  seatsFor: (setup) => dogfightSeats(readDogfight(setup)),
  opening: (setup, seed) => dogfightOpening(readDogfight(setup), seed),
  rematch: (setup) => dogfightRematch(readDogfight(setup)),
});
