import { InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '@shared/play';

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export const seedOption = (description: string): Option =>
  new Option('--seed <S>', description).argParser(wholeNumber(0, MAX_SEED)).default(1);

/** Each game has limits of its own, and states them. */
export const playersOption = (): Option =>
  new Option('--players <N>', "players in all (default: the game's usual number)").argParser((text) => {
    if (/^\d+$/.test(text)) return Number(text);
    throw new InvalidArgumentError('It must be a whole number.');
  });
