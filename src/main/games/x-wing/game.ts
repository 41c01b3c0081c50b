import { randomBot } from '@engine/bot-seats';
import type { Game } from '@engine/game';
import { aidsFor } from './aids/aids';
import { answerQuestion } from './aids/questions';
import { cadet } from './bots/cadet';
import { model } from './bots/model';
import { ace, veteran } from './bots/levels';
import { census } from './census';
import { chronicle } from './chronicle';
import { formats } from './formats';
import { hidden } from './hidden';
import { decisionsOf } from './interrupts';
import { migrations } from './migrations';
import { orders } from './orders';
import { preselect } from './preselect';
import { rights } from './rights';
import { violations } from './rules/invariants';
import type { Play, Types } from './rules/state';
import { dogfightViolations } from './scenarios/dogfight/invariants';
import { STATE_VERSION, choose, phaseOf, sandbox, start } from './stepping';
import { viewOf } from './view';

/** What differs between the games that are played by these rules. */
type Own = Pick<
  Game<Types>,
  'id' | 'title' | 'shortTitle' | 'lesson' | 'defaultSetup' | 'setupFromFiles' | 'seatsFor'
> & {
  /** Refuses a set-up that cannot be played. */
  opening(setup: unknown, seed: number): Play;
  rematch(setup: unknown): unknown;
};

export const xWingGame = ({ opening, rematch, ...own }: Own): Game<Types> => ({
  ...own,
  version: STATE_VERSION,
  migrations,
  tableRules: { undo: 'RU-50', outOfTurn: 'RU-51' },
  hasSideSecrets: true,
  bots: { random: randomBot, cadet, veteran, ace },
  model,
  chronicle,
  hidden,
  rights: { ...rights, rematch },
  formats,
  census,
  orders,

  start: (setup, seed) => start(opening(setup, seed)),
  decisions: ({ context }) => decisionsOf(context),
  choose,
  sandbox,
  result: ({ context }) => context.result,
  round: ({ context }) => context.table.round,
  view: (state, side) => viewOf(state.context, phaseOf(state), side),
  aids: aidsFor,
  answer: answerQuestion,
  preselect,
  violations: ({ context }) => [...violations(context), ...dogfightViolations(context.table)],
});
