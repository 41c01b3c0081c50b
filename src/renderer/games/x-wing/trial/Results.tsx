import { SIDES, otherSide, type Side } from '@shared/play';
import { wilson } from '@shared/statistics';
import { count, percent } from '@shared/words';
import type { Ending } from '@shared/x-wing/events';
import { summaryOf, type Outcome, type Trial, type Verdict } from './trial';

export interface Wording {
  called: (side: Side) => string;
  /** What the weaker side could be given, such as "a ship". */
  remedy: string;
}

const ENDINGS: Partial<Record<string, string>> = {
  portDestroyed: 'hit the port',
  roundsHeld: 'held out to the end',
  torpedoesLost: 'outlasted the torpedoes',
  lastFlying: 'were the last flying',
  onPoints: 'won on points',
  objectivesMet: 'met their objectives',
  objectiveFailed: "foiled the enemy's objective",
  conceded: 'were conceded to',
} satisfies Record<Ending, string>;

function verdictInWords(verdict: Verdict, { called, remedy }: Wording): [headline: string, advice: string] {
  if ('side' in verdict) {
    const advice = `To even it, give the ${called(otherSide(verdict.side))} ${remedy}.`;
    return [
      `The ${called(verdict.side)} ${verdict.kind === 'oneSided' ? 'nearly always win' : 'have the edge'}`,
      advice,
    ];
  }
  if (verdict.kind === 'fair') return ['It looks fair', 'Neither side is ahead by more than luck could explain.'];
  if (verdict.kind === 'tooFew') return ['Too few games to tell', 'Luck counts for too much in so few.'];
  return ['Most games have no winner', 'Start the sides nearer each other, or change the round limit.'];
}

export function Results({ trial: { outcomes, isRunning }, wording }: { trial: Trial; wording: Wording }) {
  const { called } = wording;
  const { wins, draws, unfinished, verdict, rounds, endings } = summaryOf(outcomes);
  const games = outcomes.length;
  const [headline, advice] = verdictInWords(verdict, wording);
  const [short, usual = 0, long] = rounds;
  const endingInWords = ({ winner, ending }: Pick<Outcome, 'winner' | 'ending'>) =>
    winner && winner !== 'draw' ? `The ${called(winner)} ${ENDINGS[ending] ?? 'won'}` : 'A draw';
  return (
    <>
      <div role="status" aria-label="Verdict">
        {!isRunning && (
          <>
            <h3>{headline}</h3>
            <small>{advice}</small>
          </>
        )}
      </div>
      <div className="shares" aria-hidden>
        <i className="rebels" style={{ flex: wins.rebels }} />
        <i style={{ flex: draws + unfinished }} />
        <i className="imperials" style={{ flex: wins.imperials }} />
      </div>
      <div className="pair">
        {SIDES.map((side) => {
          const { rate, low, high } = wilson(wins[side], games);
          return (
            <p key={side} className={`share ${side}`}>
              <b>{percent(rate)}</b>
              {called(side)}, {wins[side]} of {games}
              <small title="The true share is in this range 19 times in 20">
                likely {Math.round(low * 100)} to {Math.round(high * 100)}%
              </small>
            </p>
          );
        })}
      </div>
      <dl>
        <dt>Draws</dt>
        <dd>{draws}</dd>
        {unfinished > 0 && (
          <>
            <dt>Never finished</dt>
            <dd>{unfinished}</dd>
          </>
        )}
        {usual > 0 && (
          <>
            <dt>Usual length</dt>
            <dd>
              {count(usual, 'round')}
              {short !== long && ` (half take ${short} to ${long})`}
            </dd>
          </>
        )}
      </dl>
      <p className="eyebrow">How they ended</p>
      <dl>
        {endings.flatMap(([how, times]) => {
          const key = `${how.winner} ${how.ending}`;
          return [<dt key={key}>{endingInWords(how)}</dt>, <dd key={`${key} times`}>{times}</dd>];
        })}
      </dl>
    </>
  );
}
