// Plays a guest's seat by pressing what a phone shows. The functions that take no browser run in the page.
/* global document, innerWidth, innerHeight, addEventListener */
import { setTimeout } from 'node:timers/promises';
import { until } from './programs.mjs';

/** Two quick presses on one spot are a double click, which counts once. */
let presses = 0;

/** Where the last control with this selector and these words can be pressed, if nothing covers it. */
function spotOf({ selector, words, share }) {
  const isNamed = (each) => (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(words);
  const control = [...document.querySelectorAll(selector)].filter(isNamed).at(-1);
  if (!control || control.disabled) return null;
  control.scrollIntoView({ block: 'nearest' });
  const box = control.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width * share), Math.round(box.y + box.height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function whatShows() {
  const [game, decision] = ['.game', '[aria-label=Decision]'].map((selector) => document.querySelector(selector));
  return {
    fault: document.querySelector('.notice, .overlay [role=alert]')?.textContent ?? globalThis.thrown,
    isOver: document.querySelector('.victory') !== null,
    isAsked: game?.getAttribute('aria-busy') === 'false' && decision !== null,
    kind: decision?.dataset.kind,
    moment: `${game?.dataset.step} ${decision?.textContent}`,
    canGoOn: decision?.querySelector('.primary:enabled') !== null,
    isWide: document.documentElement.scrollWidth > innerWidth,
  };
}

function noteErrors() {
  addEventListener('error', ({ message }) => (globalThis.thrown = message));
  addEventListener('unhandledrejection', ({ reason }) => (globalThis.thrown = String(reason)));
  return `${innerWidth} x ${innerHeight}`;
}

function typeName(name) {
  document.querySelector('input').focus();
  document.execCommand('selectAll');
  document.execCommand('insertText', false, name);
}

/** Plays up to `most` choices, concedes if the game is not over by then, and gives what was seen. */
export async function playSeat(browser, { url, seat, most, photograph }) {
  const shows = (selector) =>
    lookUntil(selector, () => browser.evaluate((wanted) => document.querySelector(wanted) !== null, selector));
  async function press(words, selector = 'button') {
    const target = { selector, words, share: presses++ % 2 ? 0.25 : 0.75 };
    await browser.press(await until(`"${words}" ${selector}`, () => browser.evaluate(spotOf, target), 20));
  }
  async function look() {
    const seen = await browser.evaluate(whatShows);
    const problem = seen.fault ?? browser.errors()[0] ?? (seen.isWide && 'The page scrolls sideways.');
    if (problem) throw new Error(problem);
    return seen;
  }
  const lookUntil = (what, isThere) =>
    until(what, () => look().then(async (seen) => (await isThere(seen)) && seen), 180);
  const nextTurn = () => lookUntil('a decision', ({ isAsked, isOver }) => isAsked || isOver);
  async function fromMenu(item, selector) {
    await press('Menu');
    await press(item);
    await shows(selector);
    await photograph(item.toLowerCase().split(' ')[0]);
  }

  await browser.open(url);
  await shows('.poster[data-painted]');
  const size = await browser.evaluate(noteErrors);
  await browser.evaluate(typeName, 'Ada');
  await press('', `[data-seat="${seat}"]`);
  await photograph('seat');
  await press('Join');
  await nextTurn();
  await browser.open('about:blank');
  await browser.open(url);
  await browser.evaluate(noteErrors);
  await nextTurn();
  await fromMenu('Rules', '.reader');
  await press('Close', 'dialog button');

  const kinds = new Set();
  let [choices, seen] = [0, await nextTurn()];
  for (; choices < most && !seen.isOver; choices++, seen = await nextTurn()) {
    if (!kinds.has(seen.kind)) await photograph(seen.kind);
    kinds.add(seen.kind);
    // The Ace fills in what has no answer ready, and now and then does more than the main button would.
    if (!seen.canGoOn || choices % 3 === 2) {
      await press('Suggest');
      await shows('.suggestion');
      seen = await look();
      await press('Do that');
    } else await press('', '[aria-label=Decision] .primary');
    const { moment } = seen;
    await lookUntil('the choice to count', (now) => now.moment !== moment);
  }

  if (!seen.isOver) {
    await fromMenu('Concede', '.listing');
    await press('Concede', '.listing label');
    await press('', 'dialog .primary');
    await shows('.finale canvas, .victory');
    await setTimeout(1500);
    await photograph('finale');
    await lookUntil('the ending', ({ isOver }) => isOver);
  }
  await shows('.victory .chart');
  await photograph('ending');
  await look();
  return { size, choices, kinds: [...kinds], isConceded: !seen.isOver };
}
