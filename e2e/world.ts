// Places in the Trench Run's world, which hold wherever the camera is.
import { expect } from '@playwright/test';

/** In the standard map's millimetres, from where two of its towers are drawn. The table must have its turrets. */
export function inWorld(drawn: Record<string, { x: number; y: number }>, key: string) {
  const [a, b, { x, y }] = [drawn['ship:turret-a'], drawn['ship:turret-b'], drawn[key]];
  const scale = (b.y - a.y) / 400;
  return { x: 500 + (x - a.x) / scale, y: 650 - (y - a.y) / scale };
}

export const exactlyAt = ({ x, y }) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
