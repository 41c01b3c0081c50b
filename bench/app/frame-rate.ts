// Frames a second while the fullest table is panned and the computer's moves play on it, against an empty stage.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, type Bench } from '../measure';
import { emptyStage } from './floors';
import { countFor, startCounting } from './probes';
import { using, type Running } from './running';
import { appWithCopy, continueGame, saveFullest, tablesFor } from './tables';

const WARM_UP_MS = 1500;
const MEASURED_MS = 6000;
/** A usual mouse reports 125 times a second. */
const MOUSE_MS = 8;
const CIRCLE = { radius: 250, ms: 2000 };

/** WebGL with or without a GPU, and no WebGL at all. */
const FORCED = [
  ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  ['--disable-gpu', '--disable-software-rasterizer'],
];

/** Drags the mouse round a circle on the canvas, and counts the frames that are drawn meanwhile. */
async function rateWhileDragging(app: Running): Promise<number> {
  const centre = await app.find('canvas');
  const pointer = () => {
    const angle = (performance.now() / CIRCLE.ms) * 2 * Math.PI;
    return { x: centre.x + CIRCLE.radius * Math.cos(angle), y: centre.y + CIRCLE.radius * Math.sin(angle) };
  };
  await app.mouse('mousePressed', pointer());
  // A move that is still on its way when the app quits gets no reply.
  const moving = setInterval(() => void app.mouse('mouseMoved', pointer(), true).catch(() => undefined), MOUSE_MS);
  try {
    await sleep(WARM_UP_MS);
    const { drawn, seconds } = await app.run(countFor, MEASURED_MS);
    return drawn / seconds;
  } finally {
    clearInterval(moving);
  }
}

/** The log says nothing while dials are set, but the panel names the seat that is setting them. */
const story = () => ['.log', '.decision'].map((part) => document.querySelector(part)!.textContent).join();
const isThinking = () => Boolean(document.querySelector('.decision .waiting-on'));

async function panTable(app: Running) {
  await app.run(startCounting);
  await continueGame(app);
  // The whole table fits at first, and then there is nowhere to pan to.
  await app.click('[aria-label="Zoom in"]');
  const first = await app.run(story);
  const rate = await rateWhileDragging(app);
  if (!(await app.run(isThinking)) && (await app.run(story)) === first)
    throw new Error('The game did not move while it was panned.');
  const canvas = await app.run(() => {
    const { clientWidth, clientHeight, dataset } = document.querySelector<HTMLElement>('.canvas-host canvas')!;
    return { size: { width: clientWidth, height: clientHeight }, renderer: dataset.renderer! };
  });
  return { rate, ...canvas };
}

async function panEmptyStage(app: Running): Promise<number> {
  await app.run(startCounting);
  await app.run(() => startStage());
  return rateWhileDragging(app);
}

export const frameRate: Bench = async function* (folder, flags) {
  for (const table of tablesFor(flags)) {
    const saved = { computers: saveFullest(folder, table), aces: saveFullest(folder, table, 'aces') };

    const compare = async (seating: keyof typeof saved, switches: string[], turns: number) => {
      const { profile, contents } = saved[seating];
      const title = `${table.game.shortTitle}${seating === 'aces' ? ' while aces think' : ''}`;
      const [games, floors]: [Awaited<ReturnType<typeof panTable>>[], number[]] = [[], []];
      for (let turn = 0; turn < turns; turn++) {
        const game = await using({ ...appWithCopy(profile), flags: switches }, panTable);
        games.push(game);
        floors.push(await using({ ...emptyStage(folder, game.size, game.renderer), flags: switches }, panEmptyStage));
      }
      const rates = games.map(({ rate }) => rate);
      const { size, renderer } = games[0]!;
      const runs = rates.map((rate) => rate.toFixed(1)).join(', ');
      return {
        name: `${title}, ${switches.length ? 'forced to software ' : ''}${renderer} / an empty stage`,
        unit: 'fps',
        value: median(rates),
        base: median(floors),
        notes: [`${contents}; ${size.width} x ${size.height}; runs: ${runs}`],
      };
    };
    for (const seating of ['computers', 'aces'] as const)
      yield { ...(await compare(seating, [], flags.long ? 5 : 3)), target: { atLeast: 0.9 } };
    if (flags.long) for (const switches of FORCED) yield await compare('computers', switches, 1);
  }
};
