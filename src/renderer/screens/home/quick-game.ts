// Each game's quick game, and the side, level and size that it remembers.
import { LEVELS, SIDES } from '@shared/play';
import { capitalised } from '@shared/words';
import { z } from 'zod';
import { sitDown } from '../../client/navigation';
import type { QuickChoice, QuickGame } from '../../ui/quick-game';
import { recall, remember } from '../../ui/remembered';
import { uiFor } from '../registry';

const nameFor = (game: string) => `quick-game:${game}`;

export function recallQuickChoice(game: string, { sizes, usualSize }: QuickGame): Promise<QuickChoice> {
  const schema = z.object({ side: z.enum(SIDES), level: z.enum(LEVELS), size: z.enum(sizes.map(({ id }) => id)) });
  return recall(nameFor(game), schema, { side: 'rebels', level: 'cadet', size: usualSize });
}

export const rememberQuickChoice = (game: string, choice: QuickChoice): void => remember(nameFor(game), choice);

/** Such as "Rebels · Cadet · 100 points". */
export const quickChoiceInWords = ({ side, level, size }: QuickChoice, { sizes }: QuickGame): string =>
  [capitalised(side), capitalised(level), sizes.find(({ id }) => id === size)?.words].join(' · ');

export async function startQuickGame(game: string): Promise<void> {
  const { quick, quickGame } = uiFor(game);
  await sitDown('newGame', quick ? await quick.request(await recallQuickChoice(game, quick)) : quickGame());
}
