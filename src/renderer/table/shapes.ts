// Drawings as plain shapes that both PixiJS and SVG can show. Each fits -1 to 1.

export type Shape = { colour: number } & ({ points: number[] } | { circle: [x: number, y: number, radius: number] });

export { TURN } from './painter';

export const shape = (colour: number, ...points: number[]): Shape => ({ colour, points });
export const disc = (colour: number, x: number, y: number, radius: number): Shape => ({
  colour,
  circle: [x, y, radius],
});
export const bar = (colour: number, left: number, right: number, top: number, bottom: number) =>
  shape(colour, left, top, right, top, right, bottom, left, bottom);

/** Each shape, and its mirror image across the x axis. */
export function bothSides(...shapes: Shape[]): Shape[] {
  const flip = (figures: number[]) => figures.map((figure, index) => (index % 2 === 1 ? -figure : figure));
  return shapes.flatMap((one) => [
    one,
    'points' in one
      ? { ...one, points: flip(one.points) }
      : disc(one.colour, one.circle[0], -one.circle[1], one.circle[2]),
  ]);
}

/** A fixed figure from 0 up to 1 that looks random, so scenery is the same every time it is drawn. */
export function scatter(item: number, aspect: number): number {
  const noise = Math.sin(item * 127.1 + aspect * 311.7) * 43758.5453;
  return noise - Math.floor(noise);
}
