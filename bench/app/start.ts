// From the spawn to a home screen that can be used, against an empty window's first paint.
import { median, type Bench } from '../measure';
import { UNDISTURBED_MS, blankWindow, paintedAfter } from './floors';
import { using, type Running } from './running';
import { builtApp, profileIn, saveGame, tablesFor } from './tables';

const [USUAL_STARTS, LONG_STARTS] = [7, 25];

/** Home's menu takes a press from the moment that it is painted. It is whole once the saves have been read. */
async function homePainted(app: Running) {
  await app.find('#root .home button.primary:enabled', 'Continue');
  const times = await app.run(async () => {
    const last = (type: string) =>
      new Promise<number>((resolve) =>
        new PerformanceObserver((entries) =>
          resolve(performance.timeOrigin + entries.getEntries().at(-1)!.startTime),
        ).observe({ type, buffered: true }),
      );
    return { painted: await last('largest-contentful-paint'), whole: await last('element') };
  });
  await app.click('.home button', 'Campaigns');
  await app.until('Home to be left', () => !document.querySelector('.home'));
  return { painted: times.painted - app.spawnedAt, whole: times.whole - app.spawnedAt };
}

export const start: Bench = async function* (folder, flags) {
  const table = tablesFor(flags)[0]!;
  const profile = profileIn(folder, table);
  saveGame(profile, table, { seats: 4, round: table.rounds.middle, seating: 'versus', pace: 'normal' });

  const [starts, wholes, floors]: [number[], number[], number[]] = [[], [], []];
  // The first turn fills the disk's cache and the profiles.
  for (let turn = -1; turn < (flags.long ? LONG_STARTS : USUAL_STARTS); turn++) {
    const floor = await paintedAfter(blankWindow(folder));
    const { painted, whole } = await using(builtApp(profile), homePainted, UNDISTURBED_MS);
    if (turn < 0) continue;
    floors.push(floor);
    starts.push(painted);
    wholes.push(whole);
  }
  const range = (times: number[]) => `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)} ms`;
  yield {
    name: 'Start to a usable home screen / an empty window',
    unit: 'ms',
    value: median(starts),
    base: median(floors),
    target: 1.35,
    notes: [
      `the medians of ${starts.length} starts: ${range(starts)}, and ${range(floors)}`,
      `Home names the game to continue after ${median(wholes).toFixed(0)} ms: ratio ${(median(wholes) / median(floors)).toFixed(2)}`,
    ],
  };
};
