// Who sits at the table, and when and where each squad comes on.
import { HAN_ROUND, isCustom, presetSeatIds, type AnySetup, type Setup } from '@shared/trench-run/setup';
import type { Member } from '@shared/trench-run/squad';
import type { SquadSeat } from '@shared/trench-run/table';
import { PRESETS } from '../../squads/presets';
import { customSeatsOf } from './custom-seats';

export type MannedSeat = SquadSeat & { members: Member[] };

/** TR-10 to TR-13 and RU-4. */
function presetSeatsOf(setup: Setup): MannedSeat[] {
  return [
    ...setup.rebels.map((squad) => ({
      id: squad,
      members: PRESETS[squad].ships,
      side: 'rebels' as const,
      label: PRESETS[squad].label,
      ...(squad === 'han'
        ? { round: HAN_ROUND, station: 'eitherLine' as const }
        : { round: 1, station: 'rebelLine' as const }),
    })),
    ...presetSeatIds(setup).imperials.map((id, index) => {
      const round = index + 1;
      const squad = id === 'vader' ? 'vader' : 'tie';
      return {
        id,
        members: PRESETS[squad].ships,
        side: 'imperials' as const,
        label: squad === 'vader' ? PRESETS.vader.label : `${PRESETS.tie.label} ${round}`,
        round,
        station: round === 1 ? ('patrol' as const) : ('imperialLine' as const),
      };
    }),
  ];
}

/** Without a seed, a random squad has no members yet. */
export function seatsOf(setup: AnySetup, seed?: number): MannedSeat[] {
  if (!isCustom(setup)) return presetSeatsOf(setup);
  return customSeatsOf(setup, seed).map(({ squad, ...seat }) => ({ ...seat, members: squad?.ships ?? [] }));
}
