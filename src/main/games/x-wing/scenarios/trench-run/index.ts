import { xWingGame } from '../../game';
import { lesson } from '../../lesson';
import { setupFromFiles } from './setup/from-files';
import { TITLE, openingPlay } from './setup/opening';
import { playableSetup, readSetup, usualSetup } from './setup/read';
import { rematch } from './setup/rematch';
import { seatSummaries } from './setup/seat-summaries';

export const trenchRun = xWingGame({
  id: 'trench-run',
  title: TITLE,
  shortTitle: 'Trench Run',
  lesson,
  defaultSetup: usualSetup,
  setupFromFiles,
  seatsFor: (setup) => seatSummaries(readSetup(setup)),
  opening: (setup, seed) => openingPlay(playableSetup(setup), seed),
  rematch,
});
