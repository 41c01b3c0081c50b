// What axe-core finds on the screen as it stands, and what is cut off it.
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { clippedText } from './layout';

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

export async function screenFaults(page: Page): Promise<string[]> {
  return [...(await seriousFaults(page)), ...(await clippedText(page))];
}
