import { spaceAt } from '@shared/battle-monopoly/board';
import { centreOf } from '../../../table/boxes';
import { landscapeOf } from '../art/landscapes';
import type { Frame } from '../scene/frame';

export function drawStage({ layers, board: { middle }, update: { view } }: Frame): void {
  const { region } = spaceAt(view.players.find(({ id }) => id === view.turn?.player)?.space ?? 0);
  layers.stage.put(landscapeOf(region ?? null, middle.width, middle.height), centreOf(middle));
}
