// The finishing time, as the host last told it. The page keeps no time of its own.
import type { Clock } from '@shared/clock';
import { create } from 'zustand';
import { whenTableIsCleared } from './store';

const NO_CLOCK: Clock = { finish: null, proposal: null };

export const useClock = create<Clock>(() => NO_CLOCK);

export const showClock = (clock = NO_CLOCK): void => useClock.setState(clock, true);
whenTableIsCleared(() => showClock());
