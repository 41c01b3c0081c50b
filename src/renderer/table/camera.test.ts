import { describe, expect, test } from 'vitest';
import { Camera } from './camera';

function cameraOn(isDirected: boolean) {
  const camera = new Camera({ width: 1800, height: 900 });
  camera.viewport = { x: 10, y: 50, width: 900, height: 600 };
  if (isDirected) camera.handOver();
  return camera;
}

describe.each([false, true])('a camera (directed: %s)', (isDirected) => {
  test('zooms about the pointer, and pans by exactly the drag', () => {
    const camera = cameraOn(isDirected);
    camera.zoomBy(2);
    const pivot = { x: 600, y: 300 };
    const held = camera.toWorld(pivot);
    camera.zoomBy(1.7, pivot);
    const zoomed = camera.toScreen(held);
    expect(Math.hypot(zoomed.x - pivot.x, zoomed.y - pivot.y)).toBeLessThan(2);
    camera.panBy({ x: -60, y: 40 });
    expect(camera.toScreen(held)).toEqual({ x: expect.closeTo(zoomed.x - 60), y: expect.closeTo(zoomed.y + 40) });
    expect(camera.mode).toBe('held');
  });

  test('never zooms out past the whole world, nor pans it out of sight', () => {
    const camera = cameraOn(isDirected);
    camera.zoomBy(0.1);
    expect(camera.scale).toBe(camera.whole.scale);
    camera.zoomBy(100);
    camera.panBy({ x: 1e6, y: 0 });
    expect(camera.toScreen({ x: 0, y: 0 }).x).toBeLessThanOrEqual(910);
  });

  test('does not shrink the world to a speck when the panels leave it no room', () => {
    const camera = cameraOn(isDirected);
    camera.viewport = { x: 0, y: 52, width: 360, height: 0 };
    expect(camera.whole.scale * camera.world.height).toBeCloseTo(100);
  });

  test('goes back from the whole table only if a game directs it', () => {
    const camera = cameraOn(isDirected);
    camera.zoomBy(2);
    camera.toggleWhole();
    expect(camera.mode).toBe('whole');
    camera.toggleWhole();
    expect(camera.mode).toBe(isDirected ? 'following' : 'whole');
  });
});
