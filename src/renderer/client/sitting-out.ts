// Who at this screen has nothing to fly.
import { everyoneIn, peopleAt } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { showDialog } from './playback';
import { useApp } from './store';

/** The people who are offered something, and have borrowed nothing yet. */
export function peopleSittingOut({ handovers = [], holders }: Update): string[] {
  const borrowers = handovers.flatMap(({ handover, seats }) => (handover === 'return' ? seats.slice(0, 1) : []));
  const idle = handovers.flatMap(({ handover, seats }) => (handover === 'offer' ? seats : []));
  return peopleAt(
    idle.filter((seat) => !borrowers.includes(seat)),
    holders,
  );
}

/**
 * With no person left in the fight, the computer would play whole rounds before the offer was read. So the offer
 * opens by itself as dials are about to be set, which holds the table. It does so once for each spell without a ship.
 */
export function offerBeforePlayGoesOn(): void {
  let wasOffered = false;
  useApp.subscribe(({ update, dialog }) => {
    if (!update?.handovers) wasOffered = false;
    else if (!wasOffered && dialog === null && update.save && update.view.phase === 'planning') {
      wasOffered = peopleSittingOut(update).length === everyoneIn(update.holders).length;
      if (wasOffered) showDialog('handovers');
    }
  });
}
