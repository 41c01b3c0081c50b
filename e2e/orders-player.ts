// A person who leads a whole side of the Trench Run with standing orders, and a count of what that takes.
import type { Page } from '@playwright/test';

/** Counts every press of a mouse button or a key that reaches the page, Shift included. */
export async function countInputs(page: Page) {
  const tally = await page.evaluateHandle(() => {
    const counted = { inputs: 0 };
    for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, () => counted.inputs++, true);
    return counted;
  });
  return () => tally.evaluate(({ inputs }) => inputs);
}

/** Waits for a decision after step `after`, and reads from the screen what to click. One call, since a game has hundreds. */
function look(page: Page, side: string, after: number) {
  return page.evaluate(
    async ([side, after]) => {
      const one = (selector: string) => document.querySelector<HTMLElement>(selector);
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
      while (!one(`.game[aria-busy=false]:not([data-step="${after}"])`))
        await new Promise((resolve) => setTimeout(resolve, 5));

      const cells = all('[data-dial][aria-disabled=false]');
      const safe = cells.filter((cell) => !cell.classList.contains('warned'));
      const wishes = ['enter', 'straight', 'left', 'right', 'straight-3', 'straight-2', 'turn-left-2', 'turn-right-2'];
      const wished = wishes.map((wish) => safe.find((cell) => cell.dataset.dial === wish));
      const cell = wished.find(Boolean) ?? safe[0] ?? cells[0];
      cell?.scrollIntoView({ block: 'nearest' });
      const box = cell?.getBoundingClientRect();
      return {
        kind: one('.victory') ? 'over' : one('.decision')!.dataset.kind!,
        step: Number(one('.game')!.dataset.step),
        round: Number(/Round (\d+)/.exec(one('.top-bar')!.textContent)![1]),
        inPlay: all(`.tile.${side}:is(.surface, .trench)`).length,
        dial: box && { x: box.x + box.width / 2, y: box.y + box.height / 2 },
      };
    },
    [side, after] as const,
  );
}

/**
 * Gives both orders to every ship, then clicks each dial that is asked for, one ship at a time, and takes whatever
 * else is selected. A ship-round is a ship on the table when its side plans.
 */
export async function leadToTheEnd(page: Page, side: string) {
  const inPlay = new Map<number, number>();
  const asked = new Set<string>();
  for (let seen = await look(page, side, -1); seen.kind !== 'over'; seen = await look(page, side, seen.step)) {
    if (seen.kind === 'plan' && inPlay.size === 0) {
      for (const order of ['Keep the lane', 'Always focus']) {
        await page.getByRole('button', { name: `${order}: all ships` }).click();
        await page.getByRole('button', { name: `${order}: all ships`, pressed: true }).waitFor();
      }
      seen = await look(page, side, -1);
    }
    if (seen.kind === 'plan') inPlay.set(seen.round, seen.inPlay);
    asked.add(seen.kind);
    await (seen.dial ? page.mouse.click(seen.dial.x, seen.dial.y) : page.keyboard.press('Enter'));
  }
  const shipRounds = [...inPlay.values()].reduce((total, ships) => total + ships, 0);
  return { shipRounds, rounds: inPlay.size, asked: [...asked] };
}
