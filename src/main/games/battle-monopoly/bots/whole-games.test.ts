import { botChance, botChoice, briefingFor, choiceFor } from '@engine/bot-seats';
import { pickOne } from '@engine/chance';
import type { Candidate } from '@engine/game';
import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { PROPOSE_TRADE, type MonopolyDecision } from '@shared/battle-monopoly/decision';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { View } from '@shared/battle-monopoly/view';
import { percent } from '@shared/words';
import { LEVELS } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { battleMonopoly as game } from '..';
import { optionOdds } from '../aids/option-odds';
import { STARTS, newGame, playOne, stateOf, warlike } from '../testing/drivers';

const LONGEST_REASON = 110;

function checkWords(view: View, decision: MonopolyDecision, candidate: Candidate) {
  const { reason, label } = candidate.explain();
  expect(reason).toMatch(/^[A-Z$\d].{15,}\.$/);
  expect(reason).not.toMatch(/NaN|Infinity|undefined|\b[A-Z]{2}-\d|cloudCity|deathStar/);
  expect(reason.length, reason).toBeLessThanOrEqual(LONGEST_REASON);
  expect(candidate.doubt).toBeLessThan(1e3);

  const option = decision.options.find(({ id }) => id === candidate.option);
  // A roll's odds are those of landing on a claim, and its reason is about the dearest landing.
  const odds = option && reason.includes('%') && option.verb !== 'roll' && optionOdds(view, decision, option);
  if (odds && odds.of !== 'to escape')
    expect(reason).toContain(percent(reason.includes('experience from') ? odds.fights[0].win : odds.chance));
  if (candidate.option === PROPOSE_TRADE) expect(label).toMatch(/^Offer \w+ a trade$/);
}

describe('whole games, for 2 to 8 players under random settings', () => {
  it('has a legal move and a one-line reason for every decision, and never haggles or dithers', () => {
    const kinds = new Set<string>();
    for (let seed = 1; seed <= 7; seed++) {
      const match = newGame(seed, STARTS[seed % 3], 10);
      let thisTurn: string[] = [];
      while (!match.result) {
        const decision = match.waiting[0] as MonopolyDecision;
        const view = () => match.viewFor(decision.seat) as View;
        // A search may pick any candidate, so each is held to the same words.
        const { candidates } = game.model.study(briefingFor(match, decision), 1);
        kinds.add(decision.kind);
        for (const candidate of candidates) checkWords(view(), decision, candidate);
        const { option, payload } = pickOne(botChance(match), candidates.slice(0, seed % 3 === 0 ? undefined : 1));
        const move = payload === undefined ? { option } : { option, payload };

        // The first seat is a wilful person, who is given advice and ignores it.
        const isPerson = decision.seat === match.seats[0].id && seed % 2 === 1;
        if (!isPerson) {
          const did = (option: string) => `${decision.seat} ${option}`;
          if (move.option === PROPOSE_TRADE && !decision.debt) expect(thisTurn).not.toContain(did(PROPOSE_TRADE));
          if (move.option.startsWith('mortgage:') && decision.kind === 'turn')
            expect(thisTurn).not.toContain(did(move.option.replace('mortgage', 'lift')));
          thisTurn.push(did(move.option));
        }
        if (isPerson) game.choose(stateOf(match), choiceFor(decision, move));
        const { events } = isPerson ? playOne(match, warlike) : match.choose(choiceFor(decision, move));
        if ((events as MonopolyEvent[]).some(({ type }) => type === 'turnBegan')) thisTurn = [];
      }
      expect(game.violations(stateOf(match))).toEqual([]);
    }
    expect(kinds.size).toBeGreaterThanOrEqual(18);
  });

  it('plays veteran against ace with no fault', () => {
    for (let seed = 7; seed <= 9; seed++) {
      const result = playOut(newGame(seed, STARTS[seed % 3], 3), { rebels: 'veteran', imperials: 'ace' });
      expect(result.seats).not.toEqual([]);
    }
  });

  it.each(LEVELS)('%s plays the same game from the same seed', (level) => {
    const played = () => {
      const match = new Match({ game, seed: 5, setup: game.defaultSetup(2, { roundLimit: 6 }) });
      while (!match.result) match.choose(botChoice(match, match.waiting[0], level));
      return match.position;
    };
    expect(played()).toEqual(played());
  });
});
