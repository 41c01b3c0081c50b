import { SCENARIO_EXTENSION } from '@shared/files';
import { useState } from 'react';
import { goHome, goTo } from '../../../client/navigation';
import { amend, useReply } from '../../../client/requests';
import { useApp } from '../../../client/store';
import { Tabs } from '../../../ui/controls';
import { DeleteDialog } from '../../../ui/DeleteDialog';
import { ChallengeCard } from './ChallengeCard';
import { OwnCard } from './OwnCard';
import { importPicked, isBuiltIn } from './actions';
import './scenarios.css';

const LISTS = {
  challenges: { title: 'Challenges', lead: 'Each starts in the thick of it, and keeps your best grade.' },
  own: { title: 'Your scenarios', lead: `Drop a .${SCENARIO_EXTENSION} file on the window to import it.` },
};
type List = keyof typeof LISTS;

export function ScenariosScreen({ list }: { list: List }) {
  const listings = useReply('scenarios', {});
  const [doomed, setDoomed] = useState<{ id: number; title: string } | null>(null);
  const shown = listings?.filter((listing) => isBuiltIn(listing) === (list === 'challenges'));
  const next = shown?.find(({ best }) => !best);
  const showList = (other: List) => useApp.setState({ screen: { name: 'scenarios', list: other }, notice: null });
  return (
    <main className="setup scenarios">
      <header>
        <h1>{LISTS[list].title}</h1>
        <p className="muted">{LISTS[list].lead}</p>
        <Tabs<List> label="Scenarios" values={['challenges', 'own']} picked={list} onPick={showList}>
          {(each) => LISTS[each].title}
        </Tabs>
        <button onClick={() => void goHome()}>Home</button>
      </header>
      <div key={list} className={`scenario-cards ${list} scroll`}>
        {list === 'own' && (
          <section className="new-scenario">
            <h2>Make your own</h2>
            <p className="muted">
              Lay out a table, place the ships and say how each side wins. The computer can play it to show how fair it
              is.
            </p>
            <div className="row">
              <button className="primary" onClick={() => void goTo({ name: 'editor', start: {} })}>
                New scenario
              </button>
              <button onClick={() => void importPicked()}>Import a file</button>
            </div>
          </section>
        )}
        {shown?.map((listing) => {
          const { id, scenario } = listing;
          if (typeof id === 'number')
            return <OwnCard key={id} listing={listing} onDelete={() => setDoomed({ id, title: scenario.title })} />;
          const { challenge } = scenario;
          return challenge && <ChallengeCard key={id} {...{ listing, challenge }} isNext={listing === next} />;
        })}
      </div>
      {doomed && (
        <DeleteDialog
          title="Delete this scenario?"
          destroy={() => amend('deleteScenario', { id: doomed.id })}
          onClose={() => setDoomed(null)}
        >
          “<bdi>{doomed.title}</bdi>” cannot be brought back after this. Games that were played from it are not
          affected.
        </DeleteDialog>
      )}
    </main>
  );
}
