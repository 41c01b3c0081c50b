import type { ShipAids } from '@shared/x-wing/aids';
import { PORT_NAME } from '@shared/x-wing/phrases';
import { PORT, type ShipId } from '@shared/x-wing/table';
import type { Phase, View } from '@shared/x-wing/view';
import { listed } from '@shared/words';
import { tally } from '../../ui/lists';
import { findShip, type TrenchUpdate } from './state';

export const roundInWords = ({ view }: TrenchUpdate): string => `Round ${view.round}`;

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
