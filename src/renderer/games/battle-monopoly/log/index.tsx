import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { LogUi } from '../../../ui/log-lines';
import { illustrate } from './pictures';
import { Token } from '../pieces/Token';
import { joins, playerOf, summarise } from './summary';

function emblem(line: MonopolyEvent[]) {
  const player = playerOf(line);
  return player && <Token id={player} />;
}

export const monopolyLog: LogUi<MonopolyTypes> = { joins, summarise, emblem, illustrate };
