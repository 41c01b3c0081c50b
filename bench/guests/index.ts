// What a table of guests costs: the time from a choice to its saved answer, more spectators, and bytes on the wire.
import { Match } from '@engine/match';
import { io } from 'socket.io-client';
import { gameById } from '../../src/main/games/registry';
import { FIRST_SEED, MAIN_GAMES } from '../games';
import { mean, median, ms, slow, timed, type Bench } from '../measure';
import { cadet } from '../saves';
import { arrive, startHost, untilQuiet, type Guest } from './crowd';
import { seatPageBytes } from './seat-page';

const [SPECTATORS, CROWD] = [20, 200];
/** The first choices, while the host's code is still being compiled, count like any other. */
const [USUAL_CHOICES, LONG_CHOICES, CROWD_CHOICES] = [300, 1000, 60];

/** Eight guests make `cadet`'s choices, which a twin of the game works out. The floor takes turns with them. */
async function play(folder: string, id: string, spectators: number, choices: number) {
  const game = gameById(id);
  const twin = new Match({ game, setup: game.defaultSetup(8), seed: FIRST_SEED });
  const host = await startHost(folder, id);
  const echo = io(`http://127.0.0.1:${host.echoPort}`, { transports: ['websocket'] });
  const [players, everyone] = [new Map<string, Guest>(), [] as Guest[]];
  const [answers, updates, floors, costs]: [number[], number[], number[], number[]] = [[], [], [], []];
  try {
    for (const { id: seat } of twin.seats) {
      const player = await arrive(host, seat);
      await player.call('setRoutine', { routine: { order: false, turrets: false, dice: false } });
      everyone.push(players.set(seat, player).get(seat)!);
    }
    for (let count = 0; count < spectators; count++) everyone.push(await arrive(host));
    await untilQuiet(everyone);
    while (answers.length < choices && twin.waiting[0]) {
      const choice = cadet(twin, twin.waiting[0]);
      const step = await timed(async () => twin.choose(choice));
      floors.push(step + (await timed(() => echo.emitWithAck('echo', choice))));
      const before = await host.timeSpent();
      const [player, sentAt] = [players.get(choice.seat)!, performance.now()];
      await player.call('choose', choice);
      if (player.updatedAt > sentAt) updates.push(player.updatedAt - sentAt);
      if (player.savedAt < sentAt) throw new Error('The host did not say that a choice was saved.');
      answers.push(player.savedAt - sentAt);
      await untilQuiet(everyone);
      costs.push((await host.timeSpent()) - before);
    }
  } finally {
    for (const guest of everyone) guest.leave();
    echo.close();
    host.stop();
  }
  return { answers, updates, floors, costs, bytes: [...players.values()].flatMap(({ updateBytes }) => updateBytes) };
}

export const guests: Bench = async function* (folder, flags) {
  for (const id of flags.only ? [flags.only] : MAIN_GAMES) {
    const title = gameById(id).shortTitle;
    const usual = await play(folder, id, SPECTATORS, flags.long ? LONG_CHOICES : USUAL_CHOICES);
    yield {
      name: `${title}, choice to saved answer, 95th percentile / the floor`,
      unit: 'ms',
      value: slow(usual.answers),
      base: slow(usual.floors),
      target: 3,
      notes: [
        `${usual.answers.length} choices: medians ${ms(median(usual.answers))} and ${ms(median(usual.floors))}`,
        `the chooser's new view and previews follow: median ${ms(median(usual.updates))}, 95th percentile ${ms(slow(usual.updates))}`,
      ],
    };
    yield {
      name: `${title}, a player's usual update on the wire`,
      unit: 'kB',
      value: median(usual.bytes) / 1000,
      target: 8,
      notes: [`the 95th percentile is ${(slow(usual.bytes) / 1000).toFixed(2)} kB`],
    };
    const crowded = await play(folder, id, CROWD, CROWD_CHOICES);
    yield {
      name: `${title}, the host's work a choice, ${CROWD} / ${SPECTATORS} spectators`,
      unit: 'ms',
      value: mean(crowded.costs),
      base: mean(usual.costs.slice(0, CROWD_CHOICES)),
      target: CROWD / SPECTATORS,
      notes: [`with ${CROWD}, the answer's 95th percentile is ${ms(slow(crowded.answers))}`],
    };
    yield {
      name: `${title}, the page to take a seat`,
      unit: 'kB',
      value: (await seatPageBytes(folder, id)) / 1000,
      target: 250,
    };
  }
};
