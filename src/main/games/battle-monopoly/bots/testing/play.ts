import { seededChance } from '@engine/chance';
import type { Level } from '@shared/play';
import type { Scenario } from '../../testing/scenario';
import { battleMonopoly } from '../..';

type Position = Pick<Scenario, 'decision' | 'view' | 'state'>;

export const briefingIn = (game: Position) => ({
  decision: game.decision,
  view: () => game.view,
  seen: () => battleMonopoly.hidden.seenBy(game.state, 'rebels'),
  chance: seededChance(1),
});

export function playingAs(level: Level) {
  /** What it would do with the open decision. */
  const moveIn = (game: Scenario) => battleMonopoly.bots[level].choose(briefingIn(game));

  const pickIn = (game: Scenario) => moveIn(game).option;

  function play(game: Scenario) {
    const { option, payload } = moveIn(game);
    return game.choose(option, payload);
  }

  /** Lets it play until it would move or end its turn, and gives what it chose on the way. */
  function prepare(game: Scenario): string[] {
    const chosen: string[] = [];
    while (!/^(roll|escape|end|shuttle|landspeeder)/.test(pickIn(game))) {
      if (chosen.push(pickIn(game)) > 100) throw new Error(`It never moves: ${chosen.slice(-4).join(', ')}.`);
      play(game);
    }
    return chosen;
  }

  return { moveIn, pickIn, play, prepare };
}

export const { pickIn, play, prepare } = playingAs('cadet');

export const STRONG_LEVELS = ['veteran', 'ace'] as const;

export const reasonIn = (game: Scenario) => battleMonopoly.bots.ace.advise(briefingIn(game)).reason;

/** The move of a bot at a table where people hold these seats. */
export function moveAmong(people: string[], level: Level, game: Position) {
  const { decision } = game;
  const briefed = { ...decision, offer: decision.offer && { ...decision.offer, people } };
  return battleMonopoly.bots[level].choose({ ...briefingIn(game), decision: briefed });
}
