// The flags that set up a new game, which `play`, `serve` and `simulate` share.
import { eitherOf } from '@shared/words';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Game, SetupFile } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import { GAME_IDS } from '../games/registry';
import { readPicked } from '../storage/user-files';

/** The game checks the range, since each has its own. */
const playersOption = (): Option =>
  new Option('--players <N>', "players in all (default: the game's usual number)").argParser((text) => {
    if (/^\d+$/.test(text)) return Number(text);
    throw new InvalidArgumentError('It must be a whole number.');
  });

const SETTING = /^([a-z]\w*)=(\w[\w-]*(?:,\w[\w-]*)*)$/i;
const SETTING_VALUES = 'true, false, null, a whole number, a word or a list such as luke,wedge';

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
  new Option(
    '--squad <FILE>',
    'trench-run: seat the squads in this XWS file or text list; seats left over get random ones',
  ).argParser((file, earlier: string[] = []) => [...earlier, file]);

/** A command that starts games. `before` are its own options that the help lists ahead of the set-up's. */
export function gameCommand(program: Command, name: string, before: Option[]): Command {
  const command = program.command(name).argument('<GAME>', eitherOf(GAME_IDS));
  for (const option of [...before, playersOption(), setOption(), mapOption(), squadOption()]) command.addOption(option);
  return command;
}

export interface SetupFlags {
  players?: number;
  set?: Record<string, unknown>;
  map?: string;
  squad?: string[];
}

const fileOf = (kind: SetupFile['kind'], name: string): SetupFile => ({
  kind,
  name,
  bytes: readPicked(name, MAX_TEXT_FILE_BYTES, `it is over 1 MB, and a ${kind} file is a few kilobytes`),
});

function setupWithFiles(game: Game, { players, set, map, squad = [] }: SetupFlags): unknown {
  if (!game.setupFromFiles)
    throw new Refusal(`${game.shortTitle} takes no ${map === undefined ? 'squad' : 'map'} file.`);
  const files = [...(map === undefined ? [] : [fileOf('map', map)]), ...squad.map((name) => fileOf('squad', name))];
  return game.setupFromFiles(files, players, set);
}

/** Throws a `Refusal` at once, so that a bad setting is not taken for a failed game. */
export function setupFrom(game: Game, flags: SetupFlags): unknown {
  const hasFiles = flags.map !== undefined || flags.squad !== undefined;
  const setup = hasFiles ? setupWithFiles(game, flags) : game.defaultSetup(flags.players, flags.set);
  game.start(setup, 0);
  return setup;
}
