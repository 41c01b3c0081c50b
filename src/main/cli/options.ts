import os from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '@shared/play';

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export const seedOption = (description: string): Option =>
  new Option('--seed <S>', description).argParser(wholeNumber(0, MAX_SEED));

/** Each thread holds its own copy of the games, so a slip of the finger could exhaust memory. */
const MAX_WORKERS = 256;

export const workersOption = (): Option =>
  new Option('--workers <N>', 'how many games to play at once')
    .argParser(wholeNumber(1, MAX_WORKERS))
    .default(os.availableParallelism(), 'one for each core');

export const dbOption = (): Option => new Option('--db <FILE>', "the saved games (default: the app's own)");
