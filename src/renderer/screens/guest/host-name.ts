// A quick game calls the host's person "You", which on another device would mean its owner.
import type { Holder } from '@shared/play';
import type { Message } from '@shared/protocol/messages';
import { YOU, holderName } from '../../ui/holders';

const fromAfar = <Named extends { name: string | null }>(named: Named): Named =>
  named.name === holderName(YOU) ? { ...named, name: 'Host' } : named;

export function namingTheHost(message: Message): Message {
  if (message.type === 'party' && message.party.gathering) {
    const { gathering, you } = message.party;
    const places = gathering.places.map((place) => (you.seats.includes(place.id) ? place : fromAfar(place)));
    return { ...message, party: { ...message.party, gathering: { ...gathering, places } } };
  }
  if (message.type !== 'joined' && message.type !== 'update') return message;
  const { update } = message;
  const holders = Object.entries(update.holders).map(([seat, holder]): [string, Holder] => [
    seat,
    holder.type === 'person' && !update.seats.includes(seat) ? fromAfar(holder) : holder,
  ]);
  return { ...message, update: { ...update, holders: Object.fromEntries(holders) } };
}
