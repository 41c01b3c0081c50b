import type { Holder, Holders, Seat, Side } from '@shared/play';
import { listed } from '@shared/words';

export function holderName(holder: Holder | undefined): string {
  if (holder?.type !== 'person') return 'The computer';
  return holder.standIn ? `The computer, for ${holder.name}` : holder.name;
}

export function peopleOn(side: Side, seats: Seat[], holders: Holders): string {
  const names = seats.flatMap((seat) => {
    const holder = holders[seat.id];
    return seat.side === side && holder?.type === 'person' ? [holder.name] : [];
  });
  return listed([...new Set(names)]);
}
