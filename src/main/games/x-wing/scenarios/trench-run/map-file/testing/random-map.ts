import { Refusal } from '@engine/refusal';
import type { TableMap } from '@shared/x-wing/table';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { checkMap } from '..';

function passes(map: unknown): boolean {
  try {
    return Boolean(checkMap(map));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** A valid map, often at the edge of what is allowed. The same seed gives the same map. */
export function randomMap(seed: number): TableMap {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between = (min: number, max: number) => uniformInt(generator, min, Math.max(min, Math.floor(max)));
  const edgy = (min: number, max: number) => [min, Math.floor(max)][between(0, 7)] ?? between(min, max);

  for (;;) {
    const [width, height] = [edgy(600, 2600), edgy(600, 1300)];
    const zones = between(1, 12);
    const [zoneLength, breadth] = [edgy(100, Math.min(400, width / zones)), edgy(120, 300)];
    const minY = edgy(0, height - breadth);
    const bare = {
      name: `Mat ${seed}`,
      width,
      height,
      rebelLine: edgy(100, 300),
      imperialLine: width - edgy(100, 300),
      trench: { startX: edgy(0, width - zones * zoneLength), zones, zoneLength, minY, maxY: minY + breadth },
      turrets: [] as { x: number; y: number }[],
    };
    if (!passes(bare)) continue;
    for (let tries = edgy(0, 30); tries > 0; tries--) {
      bare.turrets.push({ x: edgy(bare.rebelLine + 20, bare.imperialLine - 20), y: edgy(20, height - 20) });
      if (!passes(bare)) bare.turrets.pop();
    }
    return checkMap(bare);
  }
}
