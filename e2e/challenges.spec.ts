// A challenge's grades, and the best that it keeps.
import type { Page } from '@playwright/test';
import { checkScreen } from './access';
import { expect, test } from './app';
import type { Position } from './staging';
import { button, concede, ending, settled } from './table';
import { playUntil } from './trench';

/** The Courier, with Dutch unharmed and one move from the edge in round 6: in time for silver, and too late for gold. */
const NEARLY_OUT: Position = ({ challenge }) => {
  const game = challenge('the-courier');
  game.play.table.round = 6;
  game.play.table.ships[0].pose = { x: 150, y: 870, heading: 90 };
  return game.begin('planning');
};

const marked = (page: Page, name: string) => page.getByRole('list', { name: 'Grades' }).getByRole('img', { name });

test('a win is graded, leads on to the next challenge, and is on the list after a restart', async ({
  resume,
  launch,
}) => {
  const { app, page } = await resume(NEARLY_OUT, { holders: { rebels: 'Ada', imperials: null } });
  await expect(marked(page, 'On course')).toHaveCount(2);
  await expect(marked(page, 'Missed')).toHaveCount(1);
  await playUntil(page, (kind) => kind === 'over');
  await expect(ending(page).getByRole('region', { name: 'Grade' })).toContainText(
    /Silver\s*For gold: win by round 5.* This time: round 6.*Best: silver, round 6/,
  );
  await checkScreen(page);

  await button(page, 'Next challenge').click();
  await expect(page.getByRole('region', { name: 'The mission' })).toContainText('Han Comes Back');
  await settled(page);
  await concede(page, /Rebels/);
  await expect(ending(page)).toContainText('No grade');
  await button(page, 'Try again').click();
  await expect(ending(page)).toBeHidden();
  await expect(marked(page, 'Missed')).toHaveCount(0);
  await app.close();

  const { page: later } = await launch();
  await button(later, /^Take a challenge/).click();
  await expect(later.getByRole('article', { name: 'The Courier' })).toContainText('Best: silver, round 6');
  await expect(later.getByText(/^Best:/)).toHaveCount(1);
});
