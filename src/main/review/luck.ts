// Luck is what a roll did, less what it does on average. The average comes from making the roll again.
import { isDeepStrictEqual } from 'node:util';
import { seededChance } from '@engine/chance';
import type { BotMove, GameState } from '@engine/game';
import { TABLE } from '@engine/match';
import { moveIn } from '@engine/reviewing';
import { sum } from '@engine/statistics';
import type { Choice, Decision, SeatId } from '@shared/play';
import type { Subject } from './subject';
import { inTurn, part, type Work } from './work';

/** A choice that led to dice or cards, with the plain moves that followed it, up to and including step `end`. */
interface Roll {
  step: number;
  end: number;
  choice: Choice;
  /** For each time that it was made again: each seat's chance as it really went, less its chance that time. */
  gaps: number[][];
}

/** No attack or turn takes this many choices. It only ends one that would never stop. */
const MOST_CHOICES = 300;

/** What stands in for the players while a roll works itself out. */
function plainMove(subject: Subject, state: GameState, decision: Decision): BotMove {
  const { game, memory } = subject;
  const { side } = subject.seat(decision.seat);
  const [view, seen] = [() => game.view(state, side), () => game.hidden.seenBy(state, side)];
  return game.bots.cadet.choose({ decision, view, seen, memory, chance: seededChance(0) });
}

/** Each seat's chance once the position has come to rest, with the dice of this seed. */
function restingChances(subject: Subject, from: GameState, round: number, seed: number, first?: Choice): number[] {
  const { game, seats } = subject;
  const sandbox = game.sandbox(game.hidden.withFreshChance(from, seededChance(seed)));
  if (first) sandbox.choose(first.seat, moveIn(first));
  for (let choices = 0; choices < MOST_CHOICES && !subject.isAtRest(sandbox.state, round); choices++) {
    const decision = sandbox.waiting();
    if (decision) sandbox.choose(decision.seat, plainMove(subject, sandbox.state, decision));
  }
  const outlook = subject.outlook(sandbox.state);
  return seats.map(({ id }) => outlook.seats[id] ?? 0);
}

/** The choice that made this step, unless it was the table's or can no longer be made. */
function playedAt(subject: Subject, step: number) {
  const { choice } = subject.at(step);
  if (!choice || choice.decision === TABLE) return undefined;
  const decision = subject.decisionFor(subject.stateAt(step - 1), choice.seat, choice);
  return decision && { choice, decision };
}

function* rollsIn(subject: Subject): Work<Roll[]> {
  const rolls: Roll[] = [];
  yield* inTurn(subject.steps.slice(subject.first + 1), ({ step }) => {
    const [before, latest] = [subject.stateAt(step - 1), rolls.at(-1)];
    const isGoingOn = latest?.end === step - 1 && !subject.isAtRest(before, subject.at(latest.step - 1).round);
    const isRandom = subject.rules.wasRandom(before, subject.stateAt(step));
    const played = isGoingOn || isRandom ? playedAt(subject, step) : undefined;
    if (!played) return;
    const { choice, decision } = played;
    // Any other move is the player's own doing, so the roll ends before it.
    if (isGoingOn && isDeepStrictEqual(moveIn(choice), moveIn(plainMove(subject, before, decision)))) latest.end = step;
    else if (isRandom) rolls.push({ step, end: step, choice, gaps: [] });
  });
  return rolls;
}

function rollAgain(subject: Subject, roll: Roll, times: number): void {
  const { step, end, choice, gaps } = roll;
  const [before, after, { round }] = [subject.stateAt(step - 1), subject.stateAt(end), subject.at(step - 1)];
  const known = subject.isAtRest(after, round) ? restingChances(subject, after, round, 0) : undefined;
  for (let time = 0; time < times; time++) {
    const seed = step * 4096 + gaps.length;
    const actual = known ?? restingChances(subject, after, round, seed);
    const other = restingChances(subject, before, round, seed, choice);
    gaps.push(actual.map((chance, seat) => chance - (other[seat] ?? 0)));
  }
}

const MOST_TIMES = 400;

/** Each roll's luck for each seat, by the step at which it ended. Half of the budget goes to the rolls that matter. */
export function* luckIn(subject: Subject, rerolls: number): Work<Map<number, Record<SeatId, number>>> {
  const rolls = yield* part(0, 0.1, rollsIn(subject));
  const half = rerolls / 2;
  const times = (share: number) => Math.min(MOST_TIMES, Math.round(half * share));
  const evenly = inTurn(rolls, (roll) => {
    rollAgain(subject, roll, Math.max(1, times(1 / rolls.length)));
    return Math.hypot(...roll.gaps.map((gaps) => Math.hypot(...gaps)));
  });
  const stakes = yield* part(0.1, 0.55, evenly);
  const total = sum(stakes) || 1;
  const byStake = inTurn(rolls, (roll, place) => rollAgain(subject, roll, times((stakes[place] ?? 0) / total)));
  yield* part(0.55, 1, byStake);

  const luckOf = ({ gaps }: Roll) =>
    subject.seats.map(({ id }, seat) => [id, sum(gaps.map((gap) => gap[seat] ?? 0)) / gaps.length] as const);
  return new Map(rolls.map((roll) => [roll.end, Object.fromEntries(luckOf(roll))]));
}
