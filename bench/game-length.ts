// What a game's length costs: the time to open it, and its bytes.
import fs from 'node:fs';
import path from 'node:path';
import { choiceFor } from '@engine/bot-seats';
import type { Game } from '@engine/game';
import type { Match, Origin } from '@engine/match';
import type { MonopolyDecision, Verb } from '@shared/battle-monopoly/decision';
import { battleMonopoly } from '../src/main/games/battle-monopoly';
import { trenchRun } from '../src/main/games/x-wing';
import { LOG_BLOCK } from '../src/main/storage/log-codec';
import { SavesFolder } from '../src/main/storage/saves-folder';
import { compare, timed, type Bench, type Trial } from './measure';
import { cadet, connect, holdersFor, playSaved, type Client, type Policy } from './saves';

const SEED = 6;
const END_POSITIONS = 10;
const REPEATS = 15;
const MEGABYTE = 1_000_000;

const BUILDING: Verb[] = ['buildFighter', 'buildCapital', 'hireMerc'];

/** A Cadet that builds nothing. It buys, trades and fights, but rents stay too low to end the game. */
const neverBuilds: Policy = (match, decision) => {
  const options = (decision as MonopolyDecision).options.filter(({ verb }) => !BUILDING.includes(verb));
  const choice = cadet(match, { ...decision, options });
  const isAllowed = [...options, ...decision.forms].some(({ id }) => id === choice.option);
  return isAllowed ? choice : choiceFor(decision, { option: options.at(-1)!.id });
};

const tableOf = (game: Game, settings?: Record<string, unknown>): Origin => ({
  game,
  setup: game.defaultSetup(4, settings),
  seed: SEED,
});

interface Size {
  step: number;
  bytes: number;
}

/** Bytes a choice, in each half of a game. */
function halvesOf(sizes: Size[]): [number, number] {
  const rate = (from: Size, to: Size) => (to.bytes - from.bytes) / (to.step - from.step);
  const middle = sizes[sizes.length >> 1]!;
  return [rate(sizes[0]!, middle), rate(middle, sizes.at(-1)!)];
}

/** Plays one game into a file of its own: for so many choices, or else to its end. */
function play(folder: string, origin: Origin, choices?: number, policy?: Policy) {
  const saves = new SavesFolder(folder);
  const numberOf = (pragma: string) => Number(saves.store.sql.database.pragma(pragma, { simple: true }));
  const sizes: Size[] = [];
  const isThere = ({ position: { step }, result }: Match) => {
    if (step > 0) sizes.push({ step, bytes: numberOf('page_count') * numberOf('page_size') });
    return choices === undefined ? result !== null : step >= choices;
  };
  const { match } = playSaved(saves.store, origin, isThere, policy);
  // Closing folds the write-ahead log into the file.
  saves.close();
  return { folder, origin, choices: match.position.step, bytes: fs.statSync(saves.file).size, sizes };
}

/** Opening decodes the log from the start of a block, so its cost is sampled all through the last one. */
async function endPositions({ folder, origin, choices }: ReturnType<typeof play>): Promise<number[]> {
  const { saves, host, request } = connect(folder);
  const branches = [];
  for (let place = 0; place < END_POSITIONS; place++) {
    const offset = ((place + 0.5) * LOG_BLOCK) / END_POSITIONS;
    await request('openReplay', { id: 1 });
    await request('replayTo', { step: choices - 1 - ((choices - 1 - offset) % LOG_BLOCK) });
    await request('playOn', {});
    // People are shown their decisions, and whether they can undo.
    await request('reseat', { holders: holdersFor(origin, 'people') });
    branches.push(host.table!.session.branch.id);
  }
  saves.close();
  return branches;
}

async function open({ request }: Client, id: number): Promise<void> {
  await request('openGame', { id });
  await request('recap', {});
}

const fromLaunch =
  (folder: string, id: number): Trial =>
  async () => {
    const client = connect(folder);
    const time = await timed(() => open(client, id));
    client.saves.close();
    return time;
  };

export const gameLength: Bench = async function* (folder) {
  const usual = play(path.join(folder, 'usual'), tableOf(battleMonopoly));
  const endless = tableOf(battleMonopoly, { roundLimit: null });
  const long = play(path.join(folder, 'long'), endless, 10 * usual.choices, neverBuilds);
  const trench = play(path.join(folder, 'trench'), tableOf(trenchRun));

  const [longEnds, usualEnds] = [await endPositions(long), await endPositions(usual)];
  const pairsOf = (ofLong: (id: number) => Trial, ofUsual: (id: number) => Trial) =>
    longEnds.map((id, place): [Trial, Trial] => [ofLong(id), ofUsual(usualEnds[place]!)]);
  const lengths = `${long.choices} / ${usual.choices} choices`;

  const [longClient, usualClient] = [connect(long.folder), connect(usual.folder)];
  const inApp = (client: Client) => (id: number) => () => timed(() => open(client, id));
  const warm = await compare(pairsOf(inApp(longClient), inApp(usualClient)), REPEATS);
  longClient.saves.close();
  usualClient.saves.close();
  yield { name: `Open and recap, ${lengths}`, ...warm, target: 1.5 };

  const launches = pairsOf(
    (id) => fromLaunch(long.folder, id),
    (id) => fromLaunch(usual.folder, id),
  );
  yield { name: 'The same, opening the file too', ...(await compare(launches, REPEATS)), target: 1.5 };

  const perChoice = ({ bytes, choices }: typeof usual) => bytes / choices;
  yield { name: `Bytes a choice, ${lengths}`, unit: 'B', value: perChoice(long), base: perChoice(usual), target: 1 };
  // An empty database's size counts for more in the short game, so the row above could hide a slow growth.
  // The margin allows for whole pages and longer numbers.
  const [first, second] = halvesOf(long.sizes);
  yield {
    name: 'Bytes a choice in the long game, second / first half',
    unit: 'B',
    value: second,
    base: first,
    target: 1.05,
  };

  for (const [title, { bytes, choices }] of [
    ['Battle Monopoly', usual],
    ['Trench Run', trench],
  ] as const)
    yield {
      name: `A usual ${title} (${choices} choices) / the limit`,
      unit: 'MB',
      value: bytes / MEGABYTE,
      base: 5,
      target: 1,
    };
};
