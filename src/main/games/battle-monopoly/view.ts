import { phaseName, type ChartState } from '@engine/chart';
import { seatOf } from '@shared/battle-monopoly/characters';
import type { CardId } from '@shared/battle-monopoly/table';
import type { Phase, View } from '@shared/battle-monopoly/view';
import type { Side } from '@shared/play';
import type { Play } from './rules/state';

const sizes = ({ rebels, imperials }: Record<Side, CardId[]>) => ({
  rebels: rebels.length,
  imperials: imperials.length,
});

/** BR-3: every seat sees the same table. Of the secrets it shows only how thick each deck is. */
export function viewOf(state: ChartState<Play>): View {
  const { table, secrets } = state.context;
  return {
    ...table,
    phase: phaseName(state) as Phase,
    seats: table.players.map(({ id }) => seatOf(id)),
    deckSizes: { cards: sizes(secrets.cards), adventures: sizes(secrets.adventures) },
  };
}
