// What the search is given of Battle Monopoly: a sample of the decks, a few moves, a quick policy and a value.
import type { Candidate, ForwardModel, GameState, SearchBriefing, Study } from '@engine/game';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import type { Play, Types } from '../rules/state';
import { hidden, viewOf } from '../view';
import { voteOnLimit } from './common/round-limit';
import { situationIn, type Situation } from './common/scoring';
import type { Hunch } from './hunches/hunch';
import { allHunches, firstHunch } from './hunches/steps';
import { explain } from './reasons/explain';
import { answering } from './trading/answers';
import { offering } from './trading/offers';
import { dealsIn, sideWith } from './trading/verdict';
import { forecastOf } from './value/chances';
import { roundsLeft } from './value/outlook';

const MOST_CANDIDATES = 7;
/** How far a hunch is usually wrong, in dollars. One that trails by three times its error is not tried. */
const USUAL_ERROR = 60;
/** In the last round a dollar says little, since only the order of the players counts. */
const ENDGAME_ERROR = 400;
/** In a game that is this sure to be won or lost, the turn's menu is not worth a search. */
const FOREGONE = 0.015;

function chanceOf({ context }: GameState<Play>, seats: readonly CharacterId[]): number {
  if (context.result) return Number(seats.some((seat) => context.result?.seats.includes(seat)));
  return forecastOf(context).chanceOf(seats);
}

function hunchesAt(situation: Situation, seen: () => GameState<Play>): Hunch[] {
  const { kind, trade } = situation.decision;
  if (kind === 'roundLimit') return [{ ...voteOnLimit(situation), worth: 0 }];
  if (trade) return answering(situation, trade, dealsIn(seen().context));
  return allHunches(situation, () => offering(situation, () => dealsIn(seen().context)));
}

/** A playout ends with the turn under way. Beyond that its dice would hide more than its moves would show. */
const isSameTurn = (one: Table, other: Table) => one.round === other.round && one.turn?.player === other.turn?.player;

function study(briefing: SearchBriefing<Types>, budget: number): Study<Types> {
  const situation = situationIn(briefing);
  const { view, me, decision } = situation;
  let masked: GameState<Play> | undefined;
  const seen = () => (masked ??= briefing.seen());
  // An ally who attacks it is playing to win alone.
  const seats = briefing.isJudging || decision.kind === 'defence' ? [me.id] : sideWith(view, me.id);

  const isEnding = roundsLeft(view) < 1;
  const all = hunchesAt(situation, seen);
  const hunches = all
    .filter(({ worth, error = USUAL_ERROR }) => worth >= -3 * (isEnding && error > 0 ? ENDGAME_ERROR : error))
    .slice(0, budget > 0 && all[0]?.error !== 0 ? MOST_CANDIDATES : 1);
  // A dollar is worth most in a close game with little luck to come.
  const forecast = hunches.length > 1 || briefing.isJudging ? forecastOf({ table: view, stack: [] }) : undefined;
  const chance = forecast?.chanceOf(seats) ?? 0;
  const closeness = chance * (1 - chance);
  const perDollar = Math.max(Number.EPSILON, closeness) / (forecast?.spread ?? 1);
  const candidates = hunches
    .slice(0, closeness < FOREGONE && decision.kind === 'turn' ? 1 : undefined)
    .map(({ option, payload, worth }): Candidate => ({
      option,
      ...(payload !== undefined && { payload }),
      doubt: -worth * perDollar,
      explain: () => explain(situation, { option, payload }, (trade) => dealsIn(seen().context)(trade)),
    }));
  return {
    candidates,
    unsureness: Math.max(isEnding ? ENDGAME_ERROR : USUAL_ERROR, ...hunches.map(({ error = 0 }) => error)) * perDollar,
    sample: (dice) => hidden.withFreshChance(seen(), dice),
    policy: (state, next, dice) =>
      isSameTurn(state.context.table, view)
        ? firstHunch(situationIn({ decision: next, view: () => viewOf(state), chance: dice }))
        : null,
    value: (state) => chanceOf(state, seats),
  };
}

export const model: ForwardModel<Types> = {
  study,
  chances({ context }) {
    const forecast = context.result ? null : forecastOf(context);
    const chanceFor = (id: CharacterId) => forecast?.chanceOf([id]) ?? Number(context.result?.seats.includes(id));
    return Object.fromEntries(context.table.players.map(({ id }) => [id, chanceFor(id)]));
  },
};
