import type { XWingEvent } from '@shared/x-wing/events';
import type { XWingTypes } from '@shared/x-wing/types';
import type { LogUi } from '../../../ui/log-lines';
import { DieFace } from '../panels/Dice';
import { joins } from './grouping';
import { summarise } from './summary';

function diceOf(event: XWingEvent) {
  if (event.type === 'asteroidRolled' || event.type === 'initiativeRolled')
    return (
      <span className="dice small" aria-hidden>
        <DieFace pool="red" face={event.face} />
      </span>
    );
  if (event.type !== 'diceRolled' && event.type !== 'diceChanged') return null;
  return (
    <span className="dice small" aria-hidden>
      {event.attack.dice[event.pool].map((die, index) => (
        <DieFace key={index} pool={event.pool} face={die.face} />
      ))}
    </span>
  );
}

export const trenchLog: LogUi<XWingTypes> = { joins, summarise, illustrate: diceOf };
