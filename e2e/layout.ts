// Text that is cut off or lies off the window, as far as the page's own boxes can tell. Overlaps need eyes.
import type { Page } from '@playwright/test';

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
      // The TV's log lets its older lines drop off.
      if (parent.closest('.visually-hidden, .skip-links, option, svg, .tv-log li + li')) continue;
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      const isFree = { x: false, y: false };
      for (let holder = parent; holder; holder = holder.parentElement) {
        const { overflowX, overflowY, textOverflow, display } = getComputedStyle(holder);
        if (display === 'inline' || display === 'contents') continue;
        // What scrolls can be reached, and an ellipsis is a cut that was meant.
        isFree.x ||= /auto|scroll/.test(overflowX) || textOverflow === 'ellipsis';
        isFree.y ||= /auto|scroll/.test(overflowY);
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
