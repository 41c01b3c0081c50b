// The asteroids on the table.
import { toRadians } from '@shared/geometry/plane';
import type { Frame } from './frame';
import { asteroidArt } from './pieces/asteroid-art';

export function drawAsteroids({ update, camera, layers }: Frame): void {
  for (const { shape, pose } of update.view.asteroids)
    layers.rocks.put(asteroidArt(shape), {
      ...camera.toScreen(pose),
      rotation: -toRadians(pose.heading),
      scale: camera.scale,
    });
}
