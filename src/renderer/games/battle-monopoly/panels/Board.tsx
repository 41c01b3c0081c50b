import { ahead } from '@shared/battle-monopoly/board';
import { useState } from 'react';
import { useKeys } from '../../../ui/input';
import { TableArea } from '../../../ui/TableArea';
import { Camera } from '../../../table/camera';
import { boardScene } from '../scene/scene';
import { useFaces, useUi, type MonopolyUpdate } from '../state';
import { Middle } from './Middle';
import './Board.css';

/** The PixiJS board, and what lies in its open middle. */
export function Board({ update }: { update: MonopolyUpdate }) {
  const [camera] = useState(() => new Camera({ width: 1, height: 1 }));
  const isOverSpace = useUi((ui) => ui.hoveredSpace !== null);
  useFaces();
  useKeys(({ key }) => {
    const step = { ']': 1, '[': -1 }[key];
    const from = update.view.players.find(({ id }) => id === update.view.turn?.player)?.space ?? 0;
    if (step) useUi.setState(({ pinnedSpace }) => ({ pinnedSpace: ahead(pinnedSpace ?? from, step) }));
    if (key === 'Escape') useUi.setState({ pinnedSpace: null });
    return step !== undefined;
  });
  return (
    <div className="monopoly-board">
      <TableArea camera={camera} sceneFor={boardScene} cursor={isOverSpace ? 'pointer' : 'grab'}>
        <Middle update={update} />
      </TableArea>
    </div>
  );
}
