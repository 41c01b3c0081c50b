// Rewrites the figures in Battle Monopoly's weights.ts, and leaves its comments as they are.
import fs from 'node:fs';
import { fitted } from './regression';
import { selfPlay, type Example } from './self-play';

const FILE = 'src/main/games/battle-monopoly/bots/value/weights.ts';

export function writeWeights(examples: Example[]): void {
  const { WEIGHTS, SPREAD } = fitted(examples);
  const figures: Record<string, number> = { ...WEIGHTS, ...SPREAD };
  const text = fs.readFileSync(FILE, 'utf8');
  fs.writeFileSync(
    FILE,
    text.replace(/\b(\w+): -?[\d.e+-]+/g, (old, name: string) => (name in figures ? `${name}: ${figures[name]}` : old)),
  );
}

export const refit = (games: number, firstSeed: number): void =>
  writeWeights(Array.from({ length: games }, (_, index) => selfPlay(firstSeed + index)));
