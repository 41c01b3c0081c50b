import { chacha20 } from '@noble/ciphers/chacha.js';
import { klona } from 'klona/json';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export const [SEEDED_WORDS, KEY_WORDS] = [4, 8];

/** A generator as plain data. Drawing from it changes it in place. */
export interface Chance {
  /** Four words are a seeded xoroshiro128+. Eight are a ChaCha20 key, which cannot be worked out from what it has rolled. */
  generator: number[];
  /** Tests set this. Each kind of die then shows these faces in turn, and a roll beyond them throws. */
  script: Record<string, string[]> | null;
}

/** Murmur3's finaliser: neighbouring seeds must not start alike. */
function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Each `stream` of a seed is an unrelated sequence. */
export function seededChance(seed: number, stream = 0): Chance {
  const generator = xoroshiro128plus(scramble(seed + scramble(stream)));
  generator.jump();
  return { generator: [...generator.getState()], script: null };
}

/** Drawing replaces a generator's words and never changes them, so a copy can share them. */
export const copyChance = ({ generator, script }: Chance): Chance => ({ generator, script: script && klona(script) });

export const isKeyed = ({ generator }: Chance): boolean => generator.length === KEY_WORDS;

/** The first words of a key's stream with this number. They are little-endian, so a save plays alike on any computer. */
function wordsOf(key: readonly number[], stream: number, count: number): number[] {
  const [secret, nonce] = [new DataView(new ArrayBuffer(4 * KEY_WORDS)), new DataView(new ArrayBuffer(12))];
  key.forEach((word, place) => secret.setInt32(4 * place, word, true));
  nonce.setUint32(0, stream, true);
  const bytes = chacha20(new Uint8Array(secret.buffer), new Uint8Array(nonce.buffer), new Uint8Array(4 * count));
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: count }, (_word, place) => words.getInt32(4 * place, true));
}

/** Each draw takes one word of the key's stream, and the words after it as the next key. */
const keyedGenerator = (key: readonly number[]): Parameters<typeof uniformInt>[0] => ({
  next() {
    const [word = 0, ...nextKey] = wordsOf(key, 0, 1 + KEY_WORDS);
    key = nextKey;
    return word;
  },
  getState: () => key,
  clone: () => keyedGenerator(key),
});

/** A quick generator that comes from a keyed one and gives nothing of it away. `stream` starts at 1. */
export const offshootOf = ({ generator }: Chance, stream: number): Chance => ({
  generator: wordsOf(generator, stream, SEEDED_WORDS),
  script: null,
});

export function randomBelow(chance: Chance, limit: number): number {
  const generator = (isKeyed(chance) ? keyedGenerator : xoroshiro128plusFromState)(chance.generator);
  const value = uniformInt(generator, 0, limit - 1);
  chance.generator = generator.getState() as number[];
  return value;
}

export function pickOne<T>(chance: Chance, items: readonly T[]): T {
  if (items.length === 0) throw new Error('There is nothing to pick from.');
  return items[randomBelow(chance, items.length)] as T;
}

export function shuffled<T>(chance: Chance, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(chance, left.length), 1)[0] as T);
}

export function rollDie<Face extends string>(chance: Chance, die: string, faces: readonly Face[]): Face {
  if (!chance.script) return pickOne(chance, faces);
  const scripted = chance.script[die]?.shift();
  const face = faces.find((candidate) => candidate === scripted);
  if (!face) throw new Error(scripted ? `A ${die} die has no ${scripted} face.` : `Unscripted roll of a ${die} die.`);
  return face;
}

const TIE_MARGIN = 1e-6;

/** The highest scorer. Ties go by chance, so that games differ. */
export function best<T>(chance: Chance, items: readonly T[], scoreOf: (item: T) => number): T {
  const scored = items.map((item) => ({ item, score: scoreOf(item) }));
  const top = Math.max(...scored.map(({ score }) => score));
  const leaders = scored.filter(({ score }) => score >= top - TIE_MARGIN);
  return pickOne(chance, leaders).item;
}
