// DF-5: the six asteroids. The outlines are the project's own, fitted to the widths and areas of the core set's.
import { movedBy, tidyPose, type Pose } from '../geometry/plane';
import type { Asteroid } from './table';

/** Corners round each one's centre, anticlockwise. */
// prettier-ignore
const OUTLINES: [x: number, y: number][][] = [
  [[21, -1.4], [13.8, 8.2], [8.5, 13.7], [-0.4, 14.2], [-6.3, 10.2], [-14.6, 10.8], [-19.8, 2.5], [-15, -10.6], [-10.1, -15.2], [-1.1, -16.5], [10.8, -14.1], [15.6, -9.2]],
  [[23.6, 0.4], [19.8, 10.9], [8.4, 15.4], [1.1, 13.8], [-9.9, 14.2], [-19.4, 9.1], [-20.4, -0.8], [-18.3, -8.5], [-8.7, -15.2], [-0.7, -16.3], [6.7, -13.6], [20, -8.6]],
  [[23.9, 0.1], [13.8, 9.5], [6.9, 16.1], [1.2, 21], [-8.5, 12.6], [-25.5, 13], [-16.7, -0.7], [-18.7, -8.4], [-10.6, -14], [-0.4, -14.7], [7.9, -11.8], [16.9, -11.3]],
  [[24.7, 1.4], [18.6, 13], [11.9, 17.2], [-2, 15], [-9, 18.9], [-20.6, 10.7], [-26.1, 2.8], [-16.1, -10.8], [-11.4, -16.2], [0.8, -15.5], [8, -12.1], [20.6, -10.1]],
  [[26.1, -3.3], [19.1, 8.6], [10.2, 16.6], [-0.9, 18.6], [-6.1, 13.4], [-14.8, 10.7], [-28.6, 2], [-17.9, -12], [-10.2, -14.4], [1.1, -17.2], [9.4, -14.8], [18.9, -13.5]],
  [[38.3, 1.2], [27.2, 12.6], [17.3, 24.1], [9.2, 27.7], [-5, 18.2], [-18.7, 24.9], [-27.3, 12.4], [-33.8, 2.5], [-31.7, -13.9], [-20.3, -22.9], [-7.7, -28.5], [8, -28.5], [16.3, -20.8], [32.5, -11.7]],
];

export const SHAPES = OUTLINES.map((_, index) => index + 1);

/** No corner of any asteroid is further than this from its centre. */
export const ASTEROID_REACH = Math.max(...OUTLINES.flat().map(([x, y]) => Math.hypot(x, y)));

export function asteroidAt(shape: number, at: Pose): Asteroid {
  const corners = OUTLINES[shape - 1];
  if (!corners) throw new Error(`There is no asteroid ${shape}.`);
  const pose = tidyPose(at);
  const outline = corners.map(([ahead, left]) => {
    const { x, y } = movedBy(pose, { x: ahead, y: left });
    return { x, y };
  });
  return { shape, pose, outline };
}
