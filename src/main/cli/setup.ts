// The flags that set up a new game, which `play`, `serve` and `simulate` share.
import { eitherOf } from '@shared/words';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Game, SetupFile } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import { PLAYABLE_IDS, gameById, playableById } from '../games/registry';
import { readPicked } from '../storage/user-files';

/** The game checks the range, since each has its own. */
const playersOption = (): Option =>
  new Option('--players <N>', "players in all (default: the game's usual number)").argParser((text) => {
    if (/^\d+$/.test(text)) return Number(text);
    throw new InvalidArgumentError('It must be a whole number.');
  });

const SETTING = /^([a-z]\w*)=(\w[\w:-]*(?:,\w[\w-]*)*)$/i;
const SETTING_VALUES = 'true, false, null, a whole number, a word, a time or a list such as luke,wedge';

const scalarOf = (text: string): unknown =>
  /^(true|false|null|0|[1-9]\d*)$/i.test(text) ? JSON.parse(text.toLowerCase()) : text;

/** Repeatable. The game checks the names and the values. */
const setOption = (): Option =>
  new Option('--set <NAME=VALUE>', `change one of the game's settings to ${SETTING_VALUES}`).argParser(
    (text, earlier?: Record<string, unknown>) => {
      const [, name, value] = SETTING.exec(text) ?? [];
      if (!name || !value) throw new InvalidArgumentError(`It must be a name, "=", and ${SETTING_VALUES}.`);
      return { ...earlier, [name]: value.includes(',') ? value.split(',').map(scalarOf) : scalarOf(value) };
    },
  );

const mapOption = (): Option => new Option('--map <FILE>', 'trench-run: play on the map in this file');

/** Repeatable. */
const squadOption = (): Option =>
  new Option('--squad <FILE>', 'trench-run or dogfight: seat the squads in this XWS file or text list').argParser(
    (file, earlier: string[] = []) => [...earlier, file],
  );

/** A command that starts games. `before` are its own options that the help lists ahead of the set-up's. */
export function gameCommand(program: Command, name: string, before: Option[]): Command {
  const command = program.command(name).argument('[GAME]', eitherOf(PLAYABLE_IDS));
  const files = [
    new Option('--scenario <FILE>', 'in place of GAME: play the scenario in this file'),
    mapOption(),
    squadOption(),
    new Option(
      '--figures <FILE>',
      'battle-monopoly: play with the corrected names, prices, rents and cards in this file',
    ),
  ];
  for (const option of [...before, playersOption(), setOption(), ...files]) command.addOption(option);
  return command;
}

export interface SetupFlags {
  players?: number;
  set?: Record<string, unknown>;
  map?: string;
  squad?: string[];
  scenario?: string;
  figures?: string;
}

export function gameFrom(id: string | undefined, { scenario }: SetupFlags): Game {
  if (scenario === undefined && id === undefined)
    throw new Refusal(`Name a game, or give --scenario FILE. The games are: ${PLAYABLE_IDS.join(', ')}.`);
  if (scenario === undefined) return playableById(id ?? '');
  if (id !== undefined && id !== 'scenario') throw new Refusal(`Give either the game "${id}" or --scenario, not both.`);
  return gameById('scenario');
}

const FILE_KINDS = ['scenario', 'map', 'squad', 'figures'] as const;

export const hasSetupFlags = (flags: SetupFlags): boolean =>
  [flags.players, flags.set, ...FILE_KINDS.map((kind) => flags[kind])].some((flag) => flag !== undefined);

const fileOf = (kind: SetupFile['kind'], name: string): SetupFile => ({
  kind,
  name,
  bytes: readPicked(name, MAX_TEXT_FILE_BYTES, `it is over 1 MB, and a ${kind} file is a few kilobytes`),
});

/** Throws a `Refusal` at once, so that a bad setting is not taken for a failed game. */
export function setupFrom(game: Game, flags: SetupFlags): unknown {
  const { players, set } = flags;
  const files = FILE_KINDS.flatMap((kind) => [flags[kind] ?? []].flat().map((name) => fileOf(kind, name)));
  const setup = files.length > 0 ? game.setupFromFiles?.(files, players, set) : game.defaultSetup(players, set);
  if (setup === undefined) throw new Refusal(`${game.shortTitle} takes no ${files[0]?.kind} file.`);
  game.start(setup, 0);
  return setup;
}

/** For the commands that play with no clock. */
export function untimedSetupFrom(game: Game, flags: SetupFlags): unknown {
  const setup = setupFrom(game, flags);
  if (game.clock?.finishIn(setup))
    throw new Refusal(
      'Only serve and the app keep a finishing time. Here, use --set roundLimit=N in place of finishAt.',
    );
  return setup;
}
