import { expect, test } from './app';
import { drawn, keysOf, pointAt } from './table';
import { tile } from './trench';
import { exactlyAt, inWorld } from './world';

test('pointing at an enemy, by mouse or by keys, shows everywhere it could end up', async ({ resume }) => {
  const { page } = await resume(
    ({ trench }) =>
      trench(
        {
          wedge: { at: [600, 100, 0], locks: ['academy-9'] },
          'academy-9': { at: [850, 130, 180] },
          'academy-10': { at: [1200, 780, 180], stress: 1 },
          vader: { at: '2IL' },
        },
        { turrets: true },
      ).begin('planning'),
    { holders: { imperials: null } },
  );
  const reach = async () => (await keysOf(page, 'reach')).map((key) => key.replace('reach:', ''));
  expect(await reach()).toEqual([]);
  expect(await keysOf(page, 'locked')).toEqual(['locked:academy-9']);

  await pointAt(page, 'ship:academy-9');
  await expect.poll(reach).toContain('academy-9:k-turn-3');
  expect(inWorld(await drawn(page), 'reach:academy-9:k-turn-3')).toEqual(exactlyAt({ x: 690, y: 130 }));

  await pointAt(page, 'ship:vader');
  await expect.poll(async () => (await reach()).sort()).toEqual(['vader:exit', 'vader:right', 'vader:straight']);
  expect(await drawn(page)).toHaveProperty(['sunk:vader']);

  await page.mouse.move(0, 0);
  await expect.poll(reach).toEqual([]);
  await tile(page, 'academy-10').press('Space');
  await expect.poll(reach).toContain('academy-10:straight-5');
  expect(await reach(), 'stress bars the red manoeuvres').not.toContain('academy-10:k-turn-3');
});
