import type { Level, Side } from '@shared/play';
import type { Scenario } from '@shared/x-wing/scenario';
import { asJson } from '../../setup/use-seats';
import { TrialPanel } from '../../trial/TrialPanel';
import type { Outcome, Trials } from '../../trial/trial';
import { isAlike } from '../keeper';
import { calledIn } from '../words';
import { useWork } from '../work';

const tableOf = (scenario: Scenario) => ({ game: 'scenario', setup: asJson({ scenario }) });

interface Props extends Trials {
  level: Level;
  onLevel: (level: Level) => void;
}

export function FairnessSheet({ run, ...panel }: Props) {
  const { trial, level } = panel;
  const work = useWork();
  const isBarred = work.checked.problems.length > 0;
  const isStale = trial !== null && !isAlike(trial.table, tableOf(work.checked.scenario));
  const wording = {
    called: (side: Side) => calledIn(work, side),
    remedy: 'a ship, a better start or an easier objective',
  };
  async function start(earlier: Outcome[]) {
    const { scenario, problems } = (await work.settle()).checked;
    if (problems.length === 0) await run(tableOf(scenario), level, earlier);
  }
  return (
    <section className="editor-fairness panel" aria-label="How fair is it?">
      <h2>How fair is it?</h2>
      <TrialPanel {...panel} {...{ wording, isBarred, isStale }} onStart={(earlier) => void start(earlier)}>
        {isBarred && !trial?.isRunning && <small>The computer can play it once the problems below are mended.</small>}
        {!trial && (
          <p className="muted">
            The computer plays both sides, and shows who wins how often. You can go on editing meanwhile.
          </p>
        )}
        {isStale && <p className="warning">Out of date: the scenario has changed since these games.</p>}
      </TrialPanel>
    </section>
  );
}
