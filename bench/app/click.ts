// From a click to its choice being saved and on the screen, against an empty call, one commit and one frame.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, ms, slow, type Bench } from '../measure';
import { oneCommit } from './floors';
import { frameInterval, timeNextClick } from './probes';
import { using, type Running } from './running';
import { appWithCopy, continueGame, nextControl, profileIn, saveGame, tablesFor } from './tables';

const [USUAL_CLICKS, LONG_CLICKS] = [60, 200];
const MOST_UNTIMED = 30;
/** The pointer rests on a control before it is pressed, as a person's does, and what it previews is drawn by then. */
const AIM_MS = 60;
/** One of the two windows covers the other. */
const KEEP_DRAWING = ['--disable-backgrounding-occluded-windows', '--disable-renderer-backgrounding'];

type Times = Awaited<typeof painted>;

async function timeClick(app: Running, selector: string): Promise<Times> {
  const at = await app.find(selector);
  await app.mouse('mouseMoved', at);
  await app.mouse('mousePressed', at);
  await app.run(timeNextClick);
  // A click can come anywhere between two frames.
  await sleep(AIM_MS + Math.random() * 17);
  await app.mouse('mouseReleased', at);
  return app.run(() => painted);
}

/** Only a click that makes a choice is timed. Lifting the curtain saves nothing, and nor does opening or filling in a dialog. */
async function nextChoice(app: Running): Promise<string | null> {
  for (let untimed = 0; untimed < MOST_UNTIMED; untimed++) {
    const control = await nextControl(app);
    if (!control || !/^\.curtain|^dialog|debt/.test(control)) return control;
    await app.click(control);
  }
  throw new Error('The bench is going round in a dialog.');
}

export const click: Bench = async function* (folder, flags) {
  for (const table of tablesFor(flags)) {
    const profile = profileIn(folder, table);
    const round = Math.ceil(table.rounds.middle / 2);
    saveGame(profile, table, { seats: table.usualSeats, round, seating: 'people', pace: 'instant' });
    const [clicks, floors]: [Times[], Times[]] = [[], []];
    const frame = await using({ ...oneCommit(folder), flags: KEEP_DRAWING }, (floor) =>
      using({ ...appWithCopy(profile), flags: KEEP_DRAWING }, async (app) => {
        await continueGame(app);
        while (clicks.length < (flags.long ? LONG_CLICKS : USUAL_CLICKS)) {
          const control = await nextChoice(app);
          if (!control) break;
          floors.push(await timeClick(floor, 'button'));
          clicks.push(await timeClick(app, control));
        }
        return app.run(frameInterval);
      }),
    );
    const of = (all: Times[], part: keyof Times) => all.map((times) => times[part]);
    const [value, commit] = [slow(of(clicks, 'painted')), slow(of(floors, 'saved'))];
    const emptyClick = slow(of(floors, 'painted'));
    yield {
      name: `${table.game.shortTitle}, click to painted, 95th percentile / the floor`,
      unit: 'ms',
      value,
      base: commit + frame,
      target: 2.5,
      notes: [
        `${clicks.length} clicks: median ${ms(median(of(clicks, 'painted')))}, of which ${ms(median(of(clicks, 'saved')))} until the page has changed`,
        `the floor is a call with a commit, ${ms(commit)}, and a frame, ${ms(frame)}`,
        `the floor's own click to painted is ${ms(emptyClick)}: ratio ${(value / emptyClick).toFixed(2)}`,
      ],
    };
  }
};
