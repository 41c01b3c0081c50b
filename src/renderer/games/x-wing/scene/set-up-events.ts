// What the events of a dogfight's set-up add to the table.
import { sideName } from '@shared/play';
import { chooserAfter } from '@shared/x-wing/dogfight';
import type { XWingEvent } from '@shared/x-wing/events';
import { centreOf } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { shockRing } from './bursts';
import { drawLoneDice } from './combat/dice';
import { drawHeadline } from './combat/notes';
import { momentOf } from './combat/sites';
import type { Frame } from './frame';

export function drawSetUpEvent(frame: Frame, event: XWingEvent): void {
  const { camera, layers, update } = frame;
  const { seats } = update.view;
  const { viewport } = camera;
  const middle = centreOf(viewport);
  switch (event.type) {
    case 'initiativeRolled': {
      const [from, outcome] = [
        { ...middle, x: middle.x - viewport.width / 4 },
        `The ${sideName(chooserAfter(event), seats)} choose`,
      ];
      return drawLoneDice(frame, { rolls: [event], from, about: middle, title: 'The squads cost the same', outcome });
    }
    case 'initiativeTaken':
      return drawHeadline(
        frame,
        middle,
        0,
        ['Initiative', `The ${sideName(event.side, seats)} have it`],
        COLOURS[event.side],
      );
    case 'asteroidPlaced': {
      const site = { ...camera.toScreen(event.asteroid.pose), rotation: 0, size: 0, layer: layers.effects };
      return shockRing(site, COLOURS[event.side], 80 * camera.scale, momentOf(frame, 0.5));
    }
    case 'asteroidsCleared':
      return drawHeadline(frame, middle, 0, ['No room left', 'Placing starts again'], COLOURS.gold);
    case 'edgeTaken': {
      const lines: [string, string] = [
        event.degrees ? 'The table turns' : 'Edges taken',
        `${sideName('rebels', seats)} on the left, ${sideName('imperials', seats)} on the right`,
      ];
      return drawHeadline(frame, { ...middle, y: viewport.y }, 0, lines, COLOURS[event.side]);
    }
  }
}
