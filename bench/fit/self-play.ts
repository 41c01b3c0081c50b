// Cheap games of Battle Monopoly, at every kind of table, as examples of who goes on to win.
import { pickOne, randomBelow, seededChance, shuffled, type Chance } from '@engine/chance';
import type { BotMove, SearchBriefing } from '@engine/game';
import { CHARACTER_IDS, sideOf } from '@shared/battle-monopoly/characters';
import { presetSettings } from '@shared/battle-monopoly/presets';
import { defaultSetup, type Setup } from '@shared/battle-monopoly/setup';
import { battleMonopoly as game } from '../../src/main/games/battle-monopoly';
import type { Position } from '../../src/main/games/battle-monopoly/bots/value/survey';
import type { Types } from '../../src/main/games/battle-monopoly/rules/state';
import { workingCopy } from '../../src/main/games/battle-monopoly/rules/working-copy';

export interface Example {
  /** One from each round. */
  positions: Position[];
  /** Null if the game was given up as too long. */
  winners: string[] | null;
}

const MOST_ROUNDS = 150;

const chanceIn = (chance: Chance, times: number) => randomBelow(chance, times) === 0;

function setupFor(chance: Chance): Setup {
  const players = pickOne(chance, [2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 5, 6, 8]);
  const usual = defaultSetup(players);
  if (chanceIn(chance, 2)) return usual;
  const characters = shuffled(chance, CHARACTER_IDS).slice(0, players);
  const settings = presetSettings(pickOne(chance, ['full', 'full', 'evening', 'family'] as const), players);
  const sideVictory = new Set(characters.map(sideOf)).size > 1 && chanceIn(chance, 4);
  const roundLimit = pickOne(chance, [null, null, 10, 20, 35, 50, 90]);
  return { characters, settings: { ...settings, sideVictory, roundLimit } };
}

/** The first candidate, or now and then another. Without such slips the fit could not tell what a choice is worth. */
function hastyMove(briefing: SearchBriefing<Types>, slipsIn: number): BotMove {
  // With no budget, a study has only its first candidate.
  return pickOne(briefing.chance, game.model.study(briefing, Number(chanceIn(briefing.chance, slipsIn))).candidates);
}

export function selfPlay(seed: number): Example {
  const chance = seededChance(seed, 1);
  const sandbox = game.sandbox(game.start(setupFor(chance), seed).state);
  // Some tables are all cadets, who play more as people do.
  const [isPlain, slipsIn] = [chanceIn(chance, 8), pickOne(chance, [3, 8, 30])];
  const positions: Position[] = [];
  let [round, wait] = [0, 0];
  for (let decision = sandbox.waiting(); decision && round <= MOST_ROUNDS; decision = sandbox.waiting()) {
    const { state } = sandbox;
    const { table } = state.context;
    if (table.round > round) [round, wait] = [table.round, randomBelow(chance, 2 * table.order.length)];
    if (wait-- === 0) {
      const { table, stack } = workingCopy(state.context);
      positions.push({ table, stack });
    }
    const briefing = { decision, chance, view: () => game.view(state, null), seen: () => state };
    sandbox.choose(decision.seat, isPlain ? game.bots.cadet.choose(briefing) : hastyMove(briefing, slipsIn));
  }
  return { positions, winners: game.result(sandbox.state)?.seats ?? null };
}
