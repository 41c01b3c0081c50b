// One game between cadets, as the measures of length count it.
import { botChoice } from '@engine/bot-seats';
import { Match } from '@engine/match';
import { battleMonopoly as game } from '..';

const BUILDING = ['MB-8', 'BM-18', 'BM-20'];

/**
 * The set-up needs a round limit. Each decision is one that a person would be asked, since the rules make the forced
 * choices themselves.
 */
export function measureGame(setup: unknown, seed: number) {
  const match = new Match({ game, setup, seed });
  const round = () => match.game.round(match.position.state);
  let [hasBuilding, hasBattle, firstRuin] = [false, false, Infinity];
  for (let [decision] = match.waiting; decision; [decision] = match.waiting) {
    const { events } = match.choose(botChoice(match, decision, 'cadet'));
    hasBuilding ||= events.some(({ type, rule }) => type === 'deedsChanged' && BUILDING.includes(rule));
    hasBattle ||= events.some(({ type }) => type === 'exchanged');
    if (events.some(({ type }) => type === 'bankrupt')) firstRuin = Math.min(firstRuin, round());
  }
  return { decisions: match.position.step, rounds: round(), hasBuilding, hasBattle, firstRuin };
}
