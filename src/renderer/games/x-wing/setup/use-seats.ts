import type { Seat } from '@shared/play';
import type { Request } from '@shared/protocol/messages';
import type { SeatSummary } from '@shared/x-wing/setup';
import { useEffect, useEffectEvent, useState } from 'react';
import { tryRequest } from '../../../client/requests';

const isSummary = (seat: Seat): seat is SeatSummary => 'ships' in seat;

/** Without its undefined parts. */
export const asJson = (setup: unknown): Request<'seats'>['setup'] => JSON.parse(JSON.stringify(setup));

/** The set-up's seats, or why it cannot be read. The last answer stays until `isCurrent`, so the screen does not blink. */
export function useSeats(game: string, setup: unknown, onReply?: (seats: SeatSummary[]) => void) {
  const asked = JSON.stringify(setup);
  const [reply, setReply] = useState<{ asked?: string; seats: SeatSummary[]; refusal?: string }>({ seats: [] });
  const tell = useEffectEvent((seats: SeatSummary[]) => onReply?.(seats));

  useEffect(() => {
    let isWanted = true;
    void tryRequest('seats', { game, setup: JSON.parse(asked) }).then((answer) => {
      if (!isWanted) return;
      if (!answer.ok) return setReply(({ seats }) => ({ asked, seats, refusal: answer.message }));
      const seats = answer.value.filter(isSummary);
      setReply({ asked, seats });
      tell(seats);
    });
    return () => void (isWanted = false);
  }, [game, asked]);

  return { ...reply, isCurrent: reply.asked === asked, json: asJson(setup) };
}
