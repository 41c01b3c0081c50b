// People who watch the TV or play on their phones touch no key, so the system would go to sleep.
import type { Update } from '@shared/protocol/table';
import type { PowerSaveBlocker } from 'electron';

type Blocker = Pick<PowerSaveBlocker, 'start' | 'stop'>;

/** Time for the finale and for reading the result, in milliseconds. */
const AFTER_THE_END = 5 * 60_000;

/** Gives the function that is told whether the computer and its display must stay awake. */
export function wakeSwitch(blocker: Blocker) {
  let held: number | undefined;
  return (isOn: boolean): void => {
    if (isOn) held ??= blocker.start('prevent-display-sleep');
    else if (held !== undefined) {
      blocker.stop(held);
      held = undefined;
    }
  };
}

/** Gives the function that is told what the TV shows. */
export function keepAwake(blocker: Blocker) {
  const stayAwake = wakeSwitch(blocker);
  let timer: NodeJS.Timeout | undefined;
  return (table: Pick<Update, 'result'> | null): void => {
    clearTimeout(timer);
    stayAwake(table !== null);
    if (table?.result) timer = setTimeout(() => stayAwake(false), AFTER_THE_END);
  };
}
