// Which of a game's interventions a viewer may make.
import { isSameName, levelOf, type SeatId } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import type { Intervention } from '@shared/story';
import type { SavedGame } from '../storage/saved-game';
import type { Caller } from './session';

export function interventionsFor(
  { match, holders }: SavedGame,
  caller: Caller,
): Pick<Update, 'interventions' | 'handovers'> {
  const listed = match.game.rights.list(match.position.state);
  const nameAt = (seat: SeatId) => (holders[seat]?.type === 'person' ? holders[seat].name : null);

  /** The host's screen speaks for the room, so a side whose people are on several devices concedes there. */
  function mayEnd({ seats, isAnyonesRight }: Intervention): boolean {
    const people = seats.filter((seat) => nameAt(seat) !== null);
    const held = people.filter((seat) => caller.isHost || caller.holds(seat));
    return held.length > 0 && (isAnyonesRight === true || held.length === people.length);
  }

  /** A person sits out only if every seat of theirs does, and is then offered pieces for the first. */
  const idle = listed.flatMap(({ handover, seats }) => (handover === 'offer' ? seats : []));
  function sitsOutAt(seat: SeatId): boolean {
    const name = nameAt(seat) ?? '';
    const own = match.seats.flatMap(({ id }) => (isSameName(nameAt(id), name) ? id : []));
    return own[0] === seat && own.every((id) => idle.includes(id)) && !levelOf(holders[seat]);
  }

  const handovers = listed.filter(
    ({ handover, seats }) =>
      handover && seats.some((seat) => caller.holds(seat) && (handover === 'return' || sitsOutAt(seat))),
  );
  return {
    interventions: listed.filter((each) => !each.handover && mayEnd(each)),
    ...(handovers.length > 0 && { handovers }),
  };
}
