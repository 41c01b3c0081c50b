// BR-106: the rules know no clock. The host tells them when the time is up, and when it no longer is.
import { winnerAtLimit } from '@shared/battle-monopoly/phrases';
import type { Table } from '@shared/battle-monopoly/table';
import type { FrameOf } from '../frames';
import { announce, type Play } from '../state';

/** As far as it is known. */
export const lastRound = ({ isTimeUp, round, settings }: Table): number =>
  isTimeUp ? round : (settings.roundLimit ?? Infinity);

export function callTime(play: Play, { isUp }: FrameOf<'callTime'>): void {
  const { table } = play;
  table.isTimeUp = isUp;
  const goesOn = table.settings.roundLimit === table.round ? 'but this round is still the limit' : 'and play goes on';
  const text = isUp
    ? `Time is up: round ${table.round} is the last, and then ${winnerAtLimit(table.settings)} wins.`
    : `Time is no longer up, ${goesOn}.`;
  announce(play, { type: 'timeCalled', isUp, rule: 'BR-106', text });
}
