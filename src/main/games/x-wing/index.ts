import { randomBot } from '@engine/bot-seats';
import type { Game } from '@engine/game';
import { aidsFor } from './aids/aids';
import { answerQuestion } from './aids/questions';
import { cadet } from './bots/cadet';
import { ace, veteran } from './bots/tactics/levels';
import { census } from './census';
import { chronicle } from './chronicle';
import { formats } from './formats';
import { hidden } from './hidden';
import { lesson } from './lesson';
import { migrations } from './migrations';
import { orders } from './orders';
import { preselect } from './preselect';
import { rights } from './rights';
import { decisionsOf } from './rules/interrupts';
import { violations } from './rules/invariants';
import { openingPlay } from './rules/opening/roster';
import type { Types } from './rules/state';
import { setupFromFiles } from './setup/from-files';
import { playableSetup, readSetup, usualSetup } from './setup/read';
import { seatSummaries } from './setup/seat-summaries';
import { STATE_VERSION, choose, phaseOf, start } from './stepping';
import { viewOf } from './view';

export const trenchRun: Game<Types> = {
  id: 'trench-run',
  title: 'Death Star Trench Run',
  shortTitle: 'Trench Run',
  version: STATE_VERSION,
  migrations,
  tableRules: { undo: 'RU-50', outOfTurn: 'RU-51' },
  hasSideSecrets: true,
  bots: { random: randomBot, cadet, veteran, ace },
  chronicle,
  hidden,
  rights,
  formats,
  census,
  lesson,
  orders,

  defaultSetup: usualSetup,
  setupFromFiles,
  seatsFor: (setup) => seatSummaries(readSetup(setup)),
  start: (setup, seed) => start(openingPlay(playableSetup(setup), seed)),
  decisions: ({ context }) => decisionsOf(context),
  choose,
  result: ({ context }) => context.result,
  round: ({ context }) => context.table.round,
  view: (state, side) => viewOf(state.context, phaseOf(state), side),
  aids: aidsFor,
  answer: answerQuestion,
  preselect,
  violations: ({ context }) => violations(context),
};
