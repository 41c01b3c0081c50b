import type { Result } from '@shared/play';
import type { ShipAids } from '@shared/x-wing/aids';
import { PORT_NAME } from '@shared/x-wing/phrases';
import { PORT, type ShipId } from '@shared/x-wing/table';
import type { Phase, View } from '@shared/x-wing/view';
import { count, listed } from '@shared/words';
import { tally } from '../../ui/lists';
import { verdict } from '../../ui/wording';
import { isSettingUp } from './laying-out';
import { findShip, type TrenchUpdate } from './state';

export const roundInWords = ({ view }: TrenchUpdate): string => `Round ${view.round}`;

/** How long is left. Only in the Trench Run is that the time until the station can fire. */
export function countdown({ mission: { game, rounds }, round }: View): string {
  if (rounds === null) return 'No round limit';
  if (round >= rounds) return 'Last round';
  return game === 'trench-run' ? `Yavin in range in ${rounds - round}` : count(rounds - round, 'more round');
}

export const verdictOn = ({ view }: TrenchUpdate, result: Result): string => verdict(result, view.seats);

/** A dogfight's first deployment takes in initiative, asteroids and edges. */
export const isLayingOut = (view: View): boolean => view.mission.game === 'dogfight' && isSettingUp(view);

export const phaseHeadline = (view: View): string =>
  isLayingOut(view) ? 'The table is being set up' : PHASE_HEADLINES[view.phase];

export const PHASE_HEADLINES: Record<Phase, string> = {
  deployment: 'Ships are arriving',
  planning: 'Dials are being set',
  activation: 'Ships are moving',
  combat: 'Ships are firing',
  end: 'End of the round',
  over: 'Game over',
};

export const namesOf = (view: View, ids: ShipId[]): string =>
  listed(ids.map((id) => (id === PORT ? PORT_NAME : (findShip(view, id)?.name ?? id))));

/** Repeats are counted, as in "3 × Academy Pilot". */
export const tallied = (names: string[]): string[] =>
  tally(names).map(([name, copies]) => (copies > 1 ? `${copies} × ${name}` : name));

export const withCopies = (name: string, copies: number): string => (copies > 1 ? `${name} ×${copies}` : name);

export const portNote = ({ portRound }: ShipAids): string | null =>
  portRound === undefined
    ? null
    : portRound === null
      ? 'Cannot reach the port'
      : `Could fire at the port in round ${portRound}`;
