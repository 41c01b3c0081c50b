import { useSyncExternalStore } from 'react';
import type { Camera } from '../../../table/camera';
import { TableArea } from '../../../ui/TableArea';
import { TableNotes, toggleRuler } from '../panels/Surface';
import { trenchScene } from '../scene/scene';
import { useUi, type TrenchUpdate } from '../state';

const compactScene = (camera: Camera) => trenchScene(camera, true);

/** Each shows only while it is the way back, so that the table is otherwise clear. */
function WaysBack({ camera }: { camera: Camera }) {
  const isFollowing = useSyncExternalStore(camera.subscribe, () => camera.mode === 'following');
  const hasRuler = useUi((state) => state.ruler !== null);
  return (
    <div className="ways-back">
      {hasRuler && <button onClick={toggleRuler}>Tap two ships or points · Done</button>}
      {!isFollowing && <button onClick={() => camera.setMode('following')}>Back to the action</button>}
    </div>
  );
}

export const Table = ({ update, camera }: { update: TrenchUpdate; camera: Camera }) => (
  <TableArea camera={camera} sceneFor={compactScene} cursor="grab" tools={<WaysBack camera={camera} />}>
    <TableNotes update={update} />
  </TableArea>
);
