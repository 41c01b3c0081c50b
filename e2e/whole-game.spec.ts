import { expect, test } from './app';
import { button, ending, log, panel, pressButton, pressMain, prompt, setPace, settled, step } from './table';
import { COMPUTERS_ONLY, newGame } from './trench';

test('a quick game starts at once, and its squads can be left to the computer and taken back', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Quick game: Trench Run').click();
  await expect(panel(page)).toContainText("You · Luke's squad");
  await settled(page);

  await pressButton(page, 'Let the computer fly');
  await expect(log(page)).toContainText('Luke joined the battle.');
  await expect(panel(page)).toContainText("You · Wedge's squad");

  await button(page, "Take back Luke's squad").click();
  await settled(page);
  await pressMain(page);
  await expect(prompt(page)).toHaveText('Set a dial for Gold 4');
  await expect(panel(page)).toContainText('0 of 8 set');
});

test('computers play each other at a pace that can be paused and skipped to the ending', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { holders: COMPUTERS_ONLY, pace: 'Slow' });
  await expect(log(page)).toContainText('flew a');

  await button(page, 'Pause').click();
  await settled(page);
  const paused = await step(page);
  await setPace(page, 'Normal');
  await expect(button(page, 'Play on')).toBeVisible();
  expect(await step(page)).toBe(paused);

  await button(page, 'Skip').click();
  await expect(ending(page)).toContainText(/The (Rebels|Imperials) win/, {
    timeout: 100_000,
  });
});
