// What a new scenario may begin from.
import type { Catalogue } from '@shared/x-wing/builder';
import type { Scenario } from '@shared/x-wing/scenario';
import { useMemo } from 'react';
import { useReply } from '../../../client/requests';
import { Painting } from '../../../ui/Painting';
import { tablePicture } from '../table-picture';

interface Props {
  catalogue: Catalogue;
  onPick: (scenario: Scenario) => void;
}

function Template({ scenario, catalogue, onPick }: Props & { scenario: Scenario }) {
  const art = useMemo(() => {
    const ships = scenario.squads.flatMap(({ side, ships: own }) =>
      own.flatMap(({ pilot, pose }) =>
        pose ? [{ side, pose, base: 'small' as const, chassis: catalogue.pilots[pilot]?.chassis ?? '' }] : [],
      ),
    );
    return tablePicture({ ...scenario, ships }, { width: 640, height: 340 });
  }, [scenario, catalogue]);
  return (
    <button className="panel" onClick={() => onPick(scenario)}>
      <Painting art={art} className="template-picture" />
      <b>{scenario.title}</b>
      <small>
        {scenario.map.trench
          ? 'The Death Star, with its trench, turrets and exhaust port'
          : 'A bare table, for a duel, an escort or a run through the asteroids'}
      </small>
    </button>
  );
}

export function Templates({ onClose, ...picking }: Props & { onClose: () => void }) {
  const templates = useReply('scenarioTemplates', {});
  return (
    <main className="setup editor-templates">
      <header>
        <div>
          <h1>A new scenario</h1>
          <p className="muted">Choose a table to begin from. You can change all of it afterwards.</p>
        </div>
      </header>
      <div className="card-grid scroll">
        {templates?.map((scenario) => (
          <Template key={scenario.title} scenario={scenario} {...picking} />
        ))}
      </div>
      <footer className="row">
        <button onClick={onClose}>Back</button>
        <span className="muted">To begin from a challenge or a scenario that you have, copy it in Scenarios.</span>
      </footer>
    </main>
  );
}
