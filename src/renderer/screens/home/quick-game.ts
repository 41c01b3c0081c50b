// Each game's quick game, and the side, level and size that it remembers.
import { LEVELS, SIDES } from '@shared/play';
import { capitalised } from '@shared/words';
import { useEffect, useState } from 'react';
import { z } from 'zod';
import { sitDown } from '../../client/navigation';
import type { QuickChoice, QuickGame } from '../../ui/quick-game';
import { recall, remember } from '../../ui/remembered';
import { GAME_UIS, uiFor } from '../registry';

export interface ChosenQuickGame {
  game: string;
  quick: QuickGame;
  choice: QuickChoice;
}

const nameFor = (game: string) => `quick-game:${game}`;

async function chosen(game: string, quick: QuickGame): Promise<ChosenQuickGame> {
  const size = z.enum(quick.sizes.map(({ id }) => id));
  const schema = z.object({ side: z.enum(SIDES), level: z.enum(LEVELS), size });
  const choice = await recall<QuickChoice>(nameFor(game), schema, {
    side: 'rebels',
    level: 'cadet',
    size: quick.usualSize,
  });
  return { game, quick, choice };
}

/** There are none until they have been read. */
export function useQuickChoices() {
  const [choices, setChoices] = useState<ChosenQuickGame[]>([]);
  useEffect(() => {
    void Promise.all(GAME_UIS.flatMap(({ id, quick }) => (quick ? [chosen(id, quick)] : []))).then(setChoices);
  }, []);
  function choose(game: string, choice: QuickChoice) {
    setChoices(choices.map((each) => (each.game === game ? { ...each, choice } : each)));
    remember(nameFor(game), choice);
  }
  return [choices, choose] as const;
}

/** Such as "Rebels · Cadet · 100 points". */
export const quickChoiceInWords = ({ quick, choice: { side, level, size } }: ChosenQuickGame): string =>
  [capitalised(side), capitalised(level), quick.sizes.find(({ id }) => id === size)?.words].join(' · ');

let isStarting = false;

/** A double click starts one. */
export async function startQuickGame(game: string): Promise<void> {
  const { quick } = uiFor(game);
  if (!quick || isStarting) return;
  isStarting = true;
  try {
    await sitDown('newGame', await quick.request((await chosen(game, quick)).choice));
  } finally {
    isStarting = false;
  }
}
