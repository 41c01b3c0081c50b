// Drawings as PixiJS geometry, built once each.
import { GraphicsContext } from 'pixi.js';
import type { Shape } from './shapes';

/** Stamps are built this wide, so that their curves are smooth when enlarged. */
export const STAMP_SIZE = 100;

const built = new Map<string, GraphicsContext>();

export function builtOnce(key: string, build: (art: GraphicsContext) => void): GraphicsContext {
  let art = built.get(key);
  if (!art) {
    built.set(key, (art = new GraphicsContext()));
    build(art);
  }
  return art;
}

export function addShapes(art: GraphicsContext, shapes: Shape[], radius: number): void {
  for (const shape of shapes) {
    if ('points' in shape) art.poly(shape.points.map((figure) => figure * radius));
    else art.circle(shape.circle[0] * radius, shape.circle[1] * radius, shape.circle[2] * radius);
    art.fill(shape.colour);
  }
}

export const stampOf = (key: string, shapes: Shape[]): GraphicsContext =>
  builtOnce(key, (art) => addShapes(art, shapes, STAMP_SIZE / 2));
