import { LEVELS, SIDES, otherSide, type Level, type Side } from '@shared/play';
import { wilson } from '@shared/statistics';
import { capitalised, count, percent } from '@shared/words';
import type { Ending } from '@shared/x-wing/events';
import { Select } from '../../../../ui/controls';
import { GAMES, summaryOf, type Outcome, type Trial, type Trials, type Verdict } from '../fairness';
import { isAlike } from '../keeper';
import { calledIn } from '../words';
import { useWork } from '../work';
import './fairness.css';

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

function verdictInWords(verdict: Verdict, called: (side: Side) => string): [headline: string, advice: string] {
  if ('side' in verdict) {
    const advice = `To even it, give the ${called(otherSide(verdict.side))} a ship, a better start or an easier objective.`;
    return [
      `The ${called(verdict.side)} ${verdict.kind === 'oneSided' ? 'nearly always win' : 'have the edge'}`,
      advice,
    ];
  }
  if (verdict.kind === 'fair') return ['It looks fair', 'Neither side is ahead by more than luck could explain.'];
  if (verdict.kind === 'tooFew') return ['Too few games to tell', 'Luck counts for too much in so few.'];
  return ['Most games have no winner', 'Start the sides nearer each other, or change the round limit.'];
}

function Results({ outcomes, isRunning }: Trial) {
  const work = useWork();
  const called = (side: Side) => calledIn(work, side);
  const { wins, draws, unfinished, verdict, rounds, endings } = summaryOf(outcomes);
  const games = outcomes.length;
  const [headline, advice] = verdictInWords(verdict, called);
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
      <div className="editor-pair">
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

interface Props extends Trials {
  level: Level;
  onLevel: (level: Level) => void;
}

export function FairnessSheet({ trial, run, stop, level, onLevel }: Props) {
  const { checked, settle } = useWork();
  const isBarred = checked.problems.length > 0;
  const isStale = trial !== null && !isAlike(trial.scenario, checked.scenario);
  const earlier = trial && !isStale && trial.level === level ? trial.outcomes : [];
  const toPlay = GAMES - (earlier.length % GAMES);
  async function start() {
    const { scenario, problems } = (await settle()).checked;
    if (problems.length === 0) await run(scenario, level, earlier);
  }
  return (
    <section className="editor-fairness panel" aria-label="How fair is it?">
      <h2>How fair is it?</h2>
      <div className="editor-pair">
        <Select label="The computer's level" values={LEVELS} picked={level} onPick={onLevel}>
          {(each) => `${capitalised(each)} on both sides`}
        </Select>
        {trial?.isRunning ? (
          <button onClick={stop}>Stop</button>
        ) : (
          <button aria-disabled={isBarred} onClick={() => void start()}>
            Play {earlier.length > 0 ? `${toPlay} more` : count(GAMES, 'game')}
          </button>
        )}
      </div>
      {isBarred && !trial?.isRunning && <small>The computer can play it once the problems below are mended.</small>}
      {!trial && (
        <p className="muted">
          The computer plays both sides, and shows who wins how often. You can go on editing meanwhile.
        </p>
      )}
      {trial && (
        <label className="progress">
          <progress max={trial.wanted} value={trial.outcomes.length} />
          <small>
            {trial.outcomes.length} of {trial.wanted} games, as {capitalised(trial.level)}
          </small>
        </label>
      )}
      {trial?.failure && (
        <p className="fault-text" role="alert">
          {trial.failure}
        </p>
      )}
      {isStale && <p className="warning">Out of date: the scenario has changed since these games.</p>}
      {trial && trial.outcomes.length > 0 && <Results {...trial} />}
    </section>
  );
}
