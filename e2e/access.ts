// What axe-core finds on the screen as it stands, and what is cut off it.
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Text that is still fading in would be faulted for its contrast. */
const cssAnimationsOver = (page: Page) =>
  page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== 'running' || effect.getComputedTiming().endTime === Infinity),
  );

export async function seriousFaults(page: Page): Promise<string[]> {
  await cssAnimationsOver(page);
  // The usual mode opens a second page, which Electron cannot.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `${id} at ${target.join(' ')}: ${any[0]?.message ?? ''}`),
    );
}

/** Text that is cut off or lies off the window, as far as the page's own boxes can tell. Overlaps need eyes. */
export function clippedText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const scope = document.querySelector('dialog:modal') ?? document.body;
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const cut: string[] = [];
    const range = document.createRange();
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const parent = text.parentElement;
      if (!text.textContent.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
      // The TV's log lets the lines that it has no room for drop off.
      if (parent.closest('.visually-hidden, .skip-links, option, svg, .tv-log li')) continue;
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      const isFree = { x: false, y: false };
      for (let holder = parent; holder; holder = holder.parentElement) {
        const { overflowX, overflowY, textOverflow, webkitLineClamp, display } = getComputedStyle(holder);
        if (display === 'inline' || display === 'contents') continue;
        // What scrolls can be reached, and an ellipsis is a cut that was meant.
        isFree.x ||= /auto|scroll/.test(overflowX) || textOverflow === 'ellipsis';
        isFree.y ||= /auto|scroll/.test(overflowY) || webkitLineClamp !== 'none';
        const frame = holder.getBoundingClientRect();
        const isCutX =
          !isFree.x && overflowX !== 'visible' && (box.left < frame.left - 2 || box.right > frame.right + 2);
        const isCutY =
          !isFree.y && overflowY !== 'visible' && (box.top < frame.top - 3 || box.bottom > frame.bottom + 3);
        if (isCutX || isCutY) cut.push(text.textContent.trim().slice(0, 60));
        if (isCutX || isCutY || holder.matches('dialog, [popover]')) break;
      }
    }
    return cut;
  });
}

export async function checkScreen(page: Page, name?: string) {
  expect.soft([...(await seriousFaults(page)), ...(await clippedText(page))], name).toEqual([]);
}
