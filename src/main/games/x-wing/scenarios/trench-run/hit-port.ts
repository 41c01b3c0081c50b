import { PORT_NAME } from '@shared/x-wing/phrases';
import type { FrameOf } from '../../rules/frames';
import { piece } from '../../rules/pieces';
import type { Play } from '../../rules/state';
import { declareWinner } from '../../rules/victory';

/** TR-1. */
export function hitPort(play: Play, { ship }: FrameOf<'hitPort'>): void {
  declareWinner(
    play,
    'rebels',
    'portDestroyed',
    `${piece(play.table, ship).name} put a proton torpedo down ${PORT_NAME}.`,
  );
}
