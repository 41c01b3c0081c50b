import type { Page } from '@playwright/test';
import { seriousFaults } from './access';
import { expect, test } from './app';
import { button, concede, ending, log, pressMain, setPace, settled } from './table';
import { courseOf } from './tampering';
import { HOT_SEAT, newGame, setDial } from './trench';

const finale = (page: Page) => page.getByRole('region', { name: 'Finale' });

/** Notes the audio contexts that the page opens, and counts the voices that it starts. */
const listen = (page: Page) =>
  page.evaluateHandle(() => {
    const heard = { contexts: [], voices: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.contexts.push(this);
      }
    };
    const { stop } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.stop = function (when) {
      heard.voices++;
      stop.call(this, when);
    };
    return heard;
  });

test('a ship flies and is heard, but with reduced motion and no volume it appears in silence', async ({ resume }) => {
  async function watchFlight(settings) {
    const { app, page } = await resume(({ trench }) => trench({ luke: { at: [300, 300, 0] } }).begin('planning'), {
      holders: { imperials: null },
      settings: { pace: 'normal', ambience: false, ...settings },
    });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await setDial(page, 'straight-3');
    const heard = await listen(page);
    const course = await courseOf(page, 'ship:luke', () => pressMain(page));
    await expect(log(page)).toContainText('flew a');
    return { app, root: page.locator('html'), course, heard };
  }

  const full = await watchFlight({ motion: 'full' });
  await expect(full.root).toHaveAttribute('data-motion', 'full');
  expect(full.course.length).toBeGreaterThan(5);
  expect(await full.heard.evaluate(({ voices }) => voices)).toBeGreaterThan(0);
  await expect
    .poll(() => full.heard.evaluate(({ contexts }) => contexts.map(({ state }) => state)))
    .toEqual(['suspended']);
  await full.app.close();

  const still = await watchFlight({ motion: 'system', volume: 0 });
  await expect(still.root).toHaveAttribute('data-motion', 'reduced');
  expect(still.course).toEqual(
    [full.course[0], full.course.at(-1)].map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })),
  );
  expect(await still.heard.jsonValue()).toEqual({ contexts: [], voices: 0 });
});

test('the shot at the port ends in a finale, which a key or a click skips', async ({ resume }) => {
  const { page } = await resume(
    ({ trench }) =>
      trench({ luke: { at: '6RM', locks: ['port'] } })
        .fight('luke')
        .dice({ red: ['crit'] }),
    { settings: { pace: 'fast' } },
  );
  // The clock stops as the finale comes up, so that only the test moves it on, and only a skip can end it.
  const clock = await page.evaluateHandle(() => {
    const clock = { now: performance.now() };
    performance.now = () => (clock.now += document.querySelector('.finale') ? 0 : 50);
    return clock;
  });
  await page.keyboard.press('Enter');
  await expect(button(page, 'Skip the finale')).toBeFocused();
  await expect(ending(page)).toBeHidden();
  await clock.evaluate((clock) => (clock.now += 7500));
  await expect(finale(page).getByRole('heading')).toHaveText('The Death Star is destroyed');
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(ending(page)).toContainText('The Rebels win');

  await button(page, 'Watch the finale').click();
  await finale(page).click();
  await expect(ending(page)).toBeVisible();
  await expect(finale(page)).toBeHidden();
});

test('Space skips play in silence, and a conceded game leaves the station whole', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { holders: HOT_SEAT, pace: 'Slow' });
  await settled(page);
  const heard = await listen(page);
  // With the clock stopped, nothing ends by itself.
  await page.evaluate(() => (performance.now = () => 0));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Now playing' })).toBeVisible();
  await page.keyboard.press('Space');
  await settled(page);
  await expect(log(page)).toContainText('joined the battle');
  expect(await heard.evaluate(({ voices }) => voices)).toBe(0);

  await setPace(page, 'Instant');
  await concede(page, /^Concede for the Imperials/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(page, 'Watch the finale').click();
  await expect(finale(page).getByRole('heading')).toHaveText('The Empire withdraws');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.keyboard.press('Space');
  await expect(ending(page)).toBeVisible();
});
