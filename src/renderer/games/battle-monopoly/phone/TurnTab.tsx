import { useState } from 'react';
import { Camera } from '../../../table/camera';
import { TableArea } from '../../../ui/TableArea';
import { useAct } from '../stage/cues';
import type { MonopolyUpdate } from '../state';
import { Deciding } from './Deciding';
import { skyScene } from './sky';
import { Watching } from './Watching';
import './turn.css';
import './papers.css';
import './acts.css';

export function TurnTab({ update }: { update: MonopolyUpdate }) {
  const [camera] = useState(() => new Camera({ width: 1, height: 1 }));
  // The sky previews the option that is picked. The papers do not, or they would push the list about.
  const act = useAct(update, false);
  const [decision] = update.decisions;
  return (
    <>
      <div className="sky" data-act={act.kind} aria-hidden>
        <TableArea camera={camera} sceneFor={skyScene} cursor="pointer" tools={false} />
      </div>
      {decision ? <Deciding update={update} decision={decision} act={act} /> : <Watching update={update} act={act} />}
    </>
  );
}
