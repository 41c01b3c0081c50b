import type { Game } from '@engine/game';
import { parseOrRefuse } from '@engine/refusal';
import { seatOf } from '@shared/battle-monopoly/characters';
import { GAME_ID, setupSchema } from '@shared/battle-monopoly/setup';
import { searchBot } from '../../search';
import { aidsFor } from './aids/aids';
import { answerQuestion } from './aids/questions';
import { aceBudget, veteranBudget } from './bots/budgets';
import { cadet } from './bots/cadet/cadet';
import { model } from './bots/model';
import { random } from './bots/random';
import { census, chronicle } from './chronicle';
import { clock } from './clock';
import { editionFrom } from './figures-file';
import { formats } from './formats';
import { fromVersion2 } from './from-version-2';
import { lesson } from './lesson';
import { fromVersion1 } from './migrations';
import { choose, sandbox, start } from './phases/machine';
import { preselect } from './preselect';
import { rights } from './rights';
import { decisionsOf } from './rules/interrupts';
import { violations } from './rules/invariants';
import { openingPlay } from './rules/opening';
import { STATE_VERSION, type Types } from './rules/state';
import { usualSetup } from './usual-setup';
import { hidden, viewOf } from './view';

const readSetup = (setup: unknown) => parseOrRefuse(setupSchema, setup, 'That set-up');

const rules = { sandbox, model };

export const battleMonopoly: Game<Types> = {
  id: GAME_ID,
  title: 'Star Wars Battle Monopoly',
  shortTitle: 'Battle Monopoly',
  version: STATE_VERSION,
  migrations: [fromVersion1, fromVersion2],
  tableRules: { undo: 'BR-98', outOfTurn: 'BR-99' },
  hasSideSecrets: false,
  bots: { random, cadet, veteran: searchBot(rules, veteranBudget), ace: searchBot(rules, aceBudget) },
  model,
  chronicle,
  hidden,
  rights,
  clock,
  formats,
  census,
  lesson,

  defaultSetup: usualSetup,
  setupFromFiles: (files, players, settings) => ({ ...usualSetup(players, settings), ...editionFrom(files) }),
  seatsFor: (setup) => readSetup(setup).characters.map(seatOf),
  start: (setup, seed) => start(openingPlay(readSetup(setup), seed)),
  decisions: ({ context }) => decisionsOf(context),
  choose,
  sandbox,
  result: ({ context }) => context.result,
  round: ({ context }) => context.table.round,
  view: viewOf,
  aids: aidsFor,
  answer: answerQuestion,
  preselect,
  violations: ({ context }) => violations(context),
};
