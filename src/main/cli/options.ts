import os from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import type { Game } from '@engine/game';
import { MAX_SEED } from '@shared/play';

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export const seedOption = (description: string): Option =>
  new Option('--seed <S>', description).argParser(wholeNumber(0, MAX_SEED)).default(1);

/** Each thread holds its own copy of the games, so a slip of the finger could exhaust memory. */
const MAX_WORKERS = 256;

export const workersOption = (): Option =>
  new Option('--workers <N>', 'how many games to play at once')
    .argParser(wholeNumber(1, MAX_WORKERS))
    .default(os.availableParallelism(), 'one for each core');

/** Each game has limits of its own, and states them. */
export const playersOption = (): Option =>
  new Option('--players <N>', "players in all (default: the game's usual number)").argParser((text) => {
    if (/^\d+$/.test(text)) return Number(text);
    throw new InvalidArgumentError('It must be a whole number.');
  });

const SETTING = /^([a-z]\w*)=(\w[\w-]*(?:,\w[\w-]*)*)$/i;
const SETTING_VALUES = 'true, false, null, a whole number, a word or a list such as luke,wedge';

const scalarOf = (text: string): unknown =>
  /^(true|false|null|0|[1-9]\d*)$/i.test(text) ? JSON.parse(text.toLowerCase()) : text;

/** Repeatable. The game checks the names and the values. */
export const setOption = (): Option =>
  new Option('--set <NAME=VALUE>', `change one of the game's settings to ${SETTING_VALUES}`).argParser(
    (text, earlier?: Record<string, unknown>) => {
      const [, name, value] = SETTING.exec(text) ?? [];
      if (!name || !value) throw new InvalidArgumentError(`It must be a name, "=", and ${SETTING_VALUES}.`);
      return { ...earlier, [name]: value.includes(',') ? value.split(',').map(scalarOf) : scalarOf(value) };
    },
  );

export interface SetupFlags {
  players?: number;
  set?: Record<string, unknown>;
}

/** Throws a `Refusal` at once, so that a bad setting is not taken for a failed game. */
export function setupFrom(game: Game, { players, set }: SetupFlags): unknown {
  const setup = game.defaultSetup(players, set);
  game.seatsFor(setup);
  return setup;
}
