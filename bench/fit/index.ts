// Rewrites the figures in Battle Monopoly's weights.ts, and leaves its comments as they are.
import fs from 'node:fs';
import { fitted } from './regression';
import { selfPlay } from './self-play';

export function refit(file: string, games: number, firstSeed: number): void {
  const { WEIGHTS, SPREAD } = fitted(Array.from({ length: games }, (_, index) => selfPlay(firstSeed + index)));
  const figures: Record<string, number> = { ...WEIGHTS, ...SPREAD };
  const rewritten = (old: string, name: string) => (name in figures ? `${name}: ${figures[name]}` : old);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/\b(\w+): -?[\d.e+-]+/g, rewritten));
}
