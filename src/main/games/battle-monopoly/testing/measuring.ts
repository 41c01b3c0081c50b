// One game between cadets, as the measures of length count it.
import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { battleMonopoly as game } from '..';

const BUILDING = ['MB-8', 'BM-18', 'BM-20'];

/** Each of its decisions is one that a person would be asked, since the rules make forced choices themselves. */
export function measureGame(setup: unknown, seed: number) {
  const match = new Match({ game, setup, seed });
  /** The decisions made by the end of each round, from round 1. */
  const byRound: number[] = [];
  let [hasBuilding, hasBattle] = [false, false];
  let round = 1;
  playOut(match, { rebels: 'cadet', imperials: 'cadet' }, ({ position: { state, events, step } }) => {
    for (; round < match.game.round(state); round++) byRound.push(step);
    hasBuilding ||= events.some(({ type, rule }) => type === 'deedsChanged' && BUILDING.includes(rule));
    hasBattle ||= events.some(({ type }) => type === 'exchanged');
  });
  const decisions = match.position.step;
  return { decisions, rounds: round, byRound: [...byRound, decisions], hasBuilding, hasBattle };
}
