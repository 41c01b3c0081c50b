// From pressing Continue to the table's first full frame, against the start of an empty window.
import { median, type Bench } from '../measure';
import { blankWindow, paintedAfter } from './floors';
import { using, type Running } from './running';
import { appWithCopy, builtApp, profileIn, saveGame, tablesFor } from './tables';

const [USUAL_OPENINGS, LONG_OPENINGS] = [5, 15];
/** A person takes a moment to reach for the button. */
const AT_HOME_MS = 1500;

/** A frame is full once the canvas is asking for no other. A dot is added to that frame, as for a click. */
function timeOpening(): void {
  globalThis.painted = new Promise((resolve) => {
    const dot = Object.assign(document.createElement('div'), { textContent: '.' });
    dot.setAttribute('elementtiming', 'dot');
    Object.assign(dot.style, { position: 'fixed', left: '0', bottom: '0', zIndex: '9' });
    let [released, saved] = [NaN, NaN];
    addEventListener('pointerup', ({ timeStamp }) => (released = timeStamp), { once: true, capture: true });
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('.canvas-host canvas[data-still]')) return;
      observer.disconnect();
      saved = performance.now();
      document.body.append(dot);
    }).observe(document.body, { subtree: true, attributeFilter: ['data-still'] });
    new PerformanceObserver((entries) => {
      const entry = entries.getEntries().find((each) => Reflect.get(each, 'identifier') === 'dot');
      if (entry) resolve({ saved: saved - released, painted: entry.startTime - released });
    }).observe({ type: 'element' });
  });
}

async function openGame(app: Running): Promise<number> {
  await app.find('#root .home button:enabled', 'Continue');
  await app.run(timeOpening);
  await app.click('#root .home button:enabled', 'Continue');
  return (await app.run(() => painted)).painted;
}

export const open: Bench = async function* (folder, flags) {
  for (const table of tablesFor(flags)) {
    const profile = profileIn(folder, table);
    saveGame(profile, table, { seats: table.usualSeats, round: table.rounds.middle, seating: 'versus', pace: 'normal' });
    // The first turn fills the disk's cache and the profiles.
    await paintedAfter(blankWindow(folder));
    await using(builtApp(profile), openGame);
    const [openings, floors]: [number[], number[]] = [[], []];
    while (openings.length < (flags.long ? LONG_OPENINGS : USUAL_OPENINGS)) {
      floors.push(await paintedAfter(blankWindow(folder)));
      openings.push(await using(appWithCopy(profile), openGame, AT_HOME_MS));
    }
    yield {
      name: `${table.game.shortTitle}, Continue to the first full frame / an empty window's start`,
      unit: 'ms',
      value: median(openings),
      base: median(floors),
      target: 1,
      notes: [`the first game of each start: ${openings.map((time) => time.toFixed(0)).join(', ')} ms`],
    };
  }
};
