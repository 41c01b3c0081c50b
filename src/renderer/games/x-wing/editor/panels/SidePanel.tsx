// The sheets of figures, and the problems under them.
import type { Level } from '@shared/play';
import { count } from '@shared/words';
import { useState, type KeyboardEvent } from 'react';
import { Tabs } from '../../../../ui/controls';
import { useTrial } from '../../trial/trial';
import { focusOn } from '../focus';
import { TABS, useWork } from '../work';
import { FairnessSheet } from './FairnessSheet';
import { ForcesSheet } from './ForcesSheet';
import { MissionSheet } from './MissionSheet';
import { TableSheet } from './TableSheet';
import './panels.css';

function Problems() {
  const { checked, select } = useWork();
  const { problems } = checked;
  return (
    <section className="editor-problems panel" aria-label="Problems">
      <p role="status" className={problems.length > 0 ? 'faults' : 'legal'}>
        {problems.length > 0
          ? `${count(problems.length, 'problem')} to mend before it can be played`
          : '✓ Ready to play'}
      </p>
      <ul className="scroll">
        {problems.map(({ reason, thing }, place) => (
          <li key={place}>
            <button className="quiet" onClick={() => (select({ ...thing }), focusOn(thing))}>
              <b className="fault-mark" aria-hidden>
                !
              </b>
              <span>{reason}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SidePanel() {
  const { tab, selected, showTab } = useWork();
  // The games go on while another sheet is shown.
  const trials = useTrial();
  const [level, setLevel] = useState<Level>('veteran');
  const { trial } = trials;
  function backToTable(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !selected || document.querySelector('dialog:modal')) return;
    event.preventDefault();
    focusOn(selected);
  }
  return (
    <aside className="editor-panel">
      <Tabs label="Sheet" values={TABS} picked={tab} onPick={showTab}>
        {(each) =>
          each !== 'Fairness' ? (
            each
          ) : (
            <>
              How fair is it?
              {trial?.isRunning && tab !== each && (
                <progress aria-hidden max={trial.wanted} value={trial.outcomes.length} />
              )}
            </>
          )
        }
      </Tabs>
      <div key={tab} className="editor-sheet scroll" tabIndex={-1} onKeyDown={backToTable}>
        {tab === 'Table' && <TableSheet />}
        {tab === 'Forces' && <ForcesSheet />}
        {tab === 'Mission' && <MissionSheet />}
        {tab === 'Fairness' && <FairnessSheet {...trials} level={level} onLevel={setLevel} />}
      </div>
      <Problems />
    </aside>
  );
}
