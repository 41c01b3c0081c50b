import { xWingGame } from '../../game';
import { seatSummariesOf } from '../seat-summary';
import { dogfightOpening, dogfightScenario, readDogfight, usualDogfight } from './setup';

export const dogfight = xWingGame({
  id: 'dogfight',
  title: 'Dogfight',
  shortTitle: 'Dogfight',
  defaultSetup: usualDogfight,
  seatsFor: (setup) => seatSummariesOf(dogfightScenario(readDogfight(setup))),
  opening: (setup, seed) => dogfightOpening(readDogfight(setup), seed),
  rematch: (setup) => setup,
});
