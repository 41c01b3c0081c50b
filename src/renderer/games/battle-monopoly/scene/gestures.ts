// What pointing and clicking on the board mean.
import type { Point } from '@shared/geometry/plane';
import type { SceneGestures } from '../../../table/gestures';
import { optionsAt } from '../options';
import { shownUpdate, take, useUi } from '../state';
import type { Frame } from './frame';
import { tokenUnder } from './tokens';

export function boardGestures(latest: () => Frame | null): SceneGestures {
  const spaceUnder = (at: Point | null) => (at && latest()?.board.spaceAt(at)) ?? null;
  const pickAt = (space: number | null) =>
    space === null ? undefined : optionsAt(shownUpdate()?.decisions[0], space)[0];
  return {
    hover(at) {
      const hoveredSpace = spaceUnder(at);
      if (hoveredSpace !== useUi.getState().hoveredSpace) useUi.setState({ hoveredSpace });
    },
    click(at) {
      const [frame, space] = [latest(), spaceUnder(at)];
      const option = pickAt(space);
      if (option) return useUi.setState({ option });
      const player = frame && tokenUnder(frame, at);
      const onThem =
        player &&
        frame.update.decisions[0]?.options.find(
          ({ target, verb }) => target === player && verb !== 'attackProperty',
        );
      if (onThem) useUi.setState({ option: onThem });
      else if (player) useUi.setState({ sheet: player });
      else useUi.setState(({ pinnedSpace }) => ({ pinnedSpace: pinnedSpace === space ? null : space }));
    },
    doubleClick(at) {
      const [decision, option] = [shownUpdate()?.decisions[0], pickAt(spaceUnder(at))];
      if (decision && option && !option.warning) take(decision, option.id);
    },
  };
}
