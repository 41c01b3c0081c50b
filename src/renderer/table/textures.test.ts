// Which art a frame paints, and which waits. Each painting takes a millisecond on a fake clock.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Layer } from './layer';
import { Textures } from './textures';

const world = vi.hoisted(() => ({ now: 0, open: new Set() }));
vi.mock('./art', () => ({
  bitmapOf({ key, width, height }, density) {
    world.now++;
    const bitmap = { key, width: width * density, height: height * density, close: () => world.open.delete(bitmap) };
    world.open.add(bitmap);
    return bitmap;
  },
}));

const SCREEN = { width: 100, height: 100 };
const art = (key, more = {}) => ({ key, width: 10, height: 10, ...more });
let textures, layer;

/** Draws a frame. Gives what it shows, as each bitmap's key and width, and whether another frame is wanted. */
function frame(allowance, ...things) {
  textures.beginFrame(allowance);
  layer.begin();
  for (const [piece, placing] of things) layer.put(piece, { x: 50, y: 50, ...placing });
  layer.end();
  const sprites = layer.container.children[1].children.filter(({ visible }) => visible);
  const shown = sprites.map(({ texture: { source } }) => `${source.resource.key} ${source.resource.width}`);
  return { shown, wantsMore: textures.endFrame(400) };
}

beforeEach(() => {
  vi.stubGlobal('devicePixelRatio', 1);
  vi.spyOn(performance, 'now').mockImplementation(() => world.now);
  world.open.clear();
  textures = new Textures(true);
  layer = new Layer(textures, SCREEN);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

it('stretches art while its size changes, and paints it sharp once it holds', () => {
  frame(5, [art('ship')]);
  expect(frame(5, [art('ship'), { scale: 1.5 }])).toEqual({ shown: ['ship 10'], wantsMore: true });
  expect(frame(5, [art('ship'), { scale: 2 }])).toEqual({ shown: ['ship 10'], wantsMore: true });
  expect(frame(5, [art('ship'), { scale: 2 }])).toEqual({ shown: ['ship 20'], wantsMore: false });
  expect(world.open.size).toBe(2);
});

it('keeps what new art replaces until there is time to paint it, and never leaves a hole in the ground', () => {
  frame(Infinity, [art('tag|3'), { name: 'luke' }], [art('price|60'), { x: 20 }]);
  const next = [
    [art('tag|2'), { name: 'luke', x: 70 }],
    [art('price|90'), { x: 20 }],
    [art('die')],
    [art('plate', { isOpaque: true })],
  ];
  expect(frame(0, ...next)).toEqual({ shown: ['tag|3 10', 'price|60 10', 'plate 10'], wantsMore: true });
  expect(frame(1, ...next)).toEqual({ shown: ['tag|2 10', 'price|60 10', 'plate 10'], wantsMore: true });
  expect(frame(5, ...next)).toEqual({ shown: ['tag|2 10', 'price|90 10', 'die 10', 'plate 10'], wantsMore: false });
});

it('paints nothing that is out of sight, but says where it is', () => {
  expect(frame(5, [art('ship'), { x: 300, name: 'luke' }])).toEqual({ shown: [], wantsMore: false });
  expect([world.open.size, layer.positions.get('luke')]).toEqual([0, { x: 300, y: 50 }]);
});

it('frees the art that has gone longest unused, and all of it at the end', () => {
  for (let price = 0; price < 50; price++) frame(5, [art('board')], [art(`price|${price}`)]);
  expect([...world.open].map(({ key }) => key)).toEqual([
    'board',
    ...[44, 45, 46, 47, 48, 49].map((n) => `price|${n}`),
  ]);
  textures.destroy();
  expect(world.open.size).toBe(0);
});
