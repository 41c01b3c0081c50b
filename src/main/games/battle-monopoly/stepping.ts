import { stepChart, type ChartEvent, type ChartState } from '@engine/chart';
import type { Step } from '@engine/game';
import { sideOf } from '@shared/battle-monopoly/characters';
import { machine } from './phases/machine';
import type { Frame } from './rules/frames';
import type { Play } from './rules/state';

export const STATE_VERSION = 1;

export function send(before: ChartState<Play>, event: ChartEvent<Frame>): Step<Play> {
  const { value, context, happenings } = stepChart(machine, before, event);
  return {
    state: { version: STATE_VERSION, value, context },
    events: happenings.map((happening) =>
      happening.player ? { ...happening, side: sideOf(happening.player) } : happening,
    ),
  };
}
