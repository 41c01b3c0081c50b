// The view to show while an update's events play, one after another. The update's own view then replaces it.
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { lockedUp } from '@shared/battle-monopoly/outcomes';
import type { Account, Player } from '@shared/battle-monopoly/table';
import type { Phase, View } from '@shared/battle-monopoly/view';
import { changed } from '../../ui/lists';

/** One update can span several phases, so the phase on show follows its events. No choice is ever made from this view. */
const PHASE_SHOWN: Partial<Record<MonopolyEvent['type'], Phase>> = {
  orderRolled: 'order',
  turnBegan: 'preMove',
  turnSkipped: 'preMove',
  moved: 'movement',
  battleBegan: 'propertyCombat',
};

export function viewDuring(view: View, event: MonopolyEvent): View {
  const phase =
    event.type === 'rolled' && view.phase === 'preMove' ? 'movement' : (PHASE_SHOWN[event.type] ?? view.phase);
  if (event.type === 'roundBegan') return { ...view, round: event.round };
  if (event.type === 'timeCalled') return { ...view, isTimeUp: event.isUp };
  if (event.type === 'orderRolled') return { ...view, phase, order: event.order, queue: event.order };
  if (event.type === 'deedsChanged')
    return { ...view, deeds: view.deeds.map((deed, space) => event.deeds[space] ?? deed) };
  const isNewTurn = event.type === 'turnBegan' || event.type === 'turnSkipped';
  return isNewTurn
    ? { ...view, phase, queue: view.queue.slice(1), turn: view.turn && { ...view.turn, player: event.player } }
    : { ...view, phase };
}

function withPlayer(view: View, id: Account, change: (player: Player) => Partial<Player>): View {
  return { ...view, players: changed(view.players, id, change) };
}

/** Copies what the event states into the view. */
export function viewAfter(view: View, event: MonopolyEvent): View {
  switch (event.type) {
    case 'moved':
      return { ...withPlayer(view, event.player, () => ({ space: event.to })), phase: 'landing' };
    case 'paid': {
      const pot = view.pot + event.amount * (Number(event.to === 'pot') - Number(event.from === 'pot'));
      const debited = withPlayer({ ...view, pot }, event.from, ({ cash }) => ({ cash: cash - event.amount }));
      return withPlayer(debited, event.to, ({ cash }) => ({ cash: cash + event.amount }));
    }
    case 'jailed':
      return withPlayer(view, event.player, () => lockedUp(false));
    case 'freed':
      return withPlayer(view, event.player, () => ({ jail: null, frozen: null }));
    case 'bankrupt':
      return {
        ...withPlayer(view, event.player, () => ({ isBankrupt: true, hasConceded: event.hasConceded })),
        queue: view.queue.filter((id) => id !== event.player),
      };
    default:
      return view;
  }
}
