import { expect, test } from './app';
import { drawn, pressMain, setPace } from './table';
import { stopClockAt } from './tampering';

test('with reduced motion, rent still shows its amount, its payer and its payee', async ({ resume }) => {
  const { page } = await resume(({ monopoly }) =>
    monopoly({ luke: {}, vader: { space: 20, owns: [5] } })
      .dice(2, 3, 1, 1)
      .stack('IA-41'),
  );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await setPace(page, 'Fast');
  const clock = await stopClockAt(page, 'Payment');
  await page.keyboard.press('Enter');
  await expect(page.locator('.middle')).toContainText(/\$50.*Ada Luke Skywalker · pays.*Bo Darth Vader/);
  const pieces = await drawn(page);
  for (const [end, id] of [
    ['from', 'luke'],
    ['to', 'vader'],
  ]) {
    const [tag, standee] = [pieces[`money:${end}`], pieces[`token:${id}`]];
    // It stands beside its standee, as a marker does, and does not cover it.
    const gap = Math.hypot(tag.x - standee.x, tag.y - standee.y);
    expect(gap).toBeGreaterThan(25);
    expect(gap).toBeLessThan(110);
  }
  await clock.restart();
});

test('the stage tells a fight in words, and keeps it while the spoils are chosen', async ({ resume }) => {
  const { page } = await resume(({ monopoly }) =>
    monopoly({ luke: {}, boba: { space: 13 } })
      .passUp(13)
      .choose('attack:boba')
      .dice(6, 1),
  );
  const stage = page.locator('.middle');
  await expect(stage.getByRole('heading', { level: 2 })).toHaveText('Ada against Bo');
  await pressMain(page);
  await expect(stage.locator('.total')).toHaveText(['10', '6']);
  await expect(stage.getByRole('heading', { name: 'Ada wins by 4' })).toBeVisible();
});
