import { Match, type Origin, type Position } from '@engine/match';
import { playOut, type Levels } from '@engine/simulation';
import type { XWingEvent } from '@shared/x-wing/events';
import { trenchRun } from '../..';

const botMemory = {};

/** Plays a whole game between bots, and keeps every position from the opening one. */
export function record(setup: unknown, seed: number, levels: Levels) {
  const origin: Origin = { game: trenchRun, setup, seed, botMemory };
  const match = new Match(origin);
  const positions: Position[] = [match.position];
  const { winner } = playOut(match, levels, () => positions.push(match.position));
  return { origin, winner, positions, events: positions.flatMap(({ events }) => events as XWingEvent[]) };
}

/** One sentence, with no hole in it. */
export const ONE_LINE = /^[A-Z](?!.*(undefined|NaN)).{15,120}\.$/;
