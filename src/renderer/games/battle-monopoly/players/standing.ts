// How the players stand: who holds each seat, what each is worth, and whose turn comes next.
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { byStanding } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { View } from '@shared/battle-monopoly/view';
import { totalOf } from '@shared/parts';
import { SIDES, type Holders } from '@shared/play';
import type { MonopolyUpdate } from '../state';

type Table = Pick<MonopolyUpdate, 'view' | 'aids'>;

export function personAt(holders: Holders, id: CharacterId): string | null {
  const holder = holders[id];
  return holder?.type === 'person' ? holder.name : null;
}

export const worthOf = ({ aids }: Table, id: CharacterId): number => totalOf(aids.sheets[id]?.netWorth ?? []);

/** Richest first. Players who cannot be parted share a place. */
export function rankingOf(table: Table) {
  const compare = byStanding(({ id }) => worthOf(table, id));
  const players = table.view.players.toSorted(
    (one, other) => Number(one.isBankrupt) - Number(other.isBankrupt) || compare(one, other),
  );
  const richest = Math.max(1, ...players.map(({ id }) => worthOf(table, id)));
  return players.map((player) => ({
    player,
    place: 1 + players.findIndex((other) => compare(other, player) === 0),
    worth: worthOf(table, player.id),
    share: worthOf(table, player.id) / richest,
  }));
}

export const sideTotalsOf = (table: Table) =>
  SIDES.map((side) => {
    const members = table.view.players.filter(({ id }) => sideOf(id) === side);
    return { side, members: members.length, total: members.reduce((sum, { id }) => sum + worthOf(table, id), 0) };
  }).filter(({ members }) => members > 0);

export const nowPlaying = ({ turn, phase }: View): CharacterId | undefined =>
  phase === 'order' || phase === 'over' ? undefined : turn?.player;

export const opensTurn = ({ type }: MonopolyEvent): boolean =>
  type === 'turnBegan' || type === 'turnSkipped' || type === 'roundBegan';

export function cashChange(events: MonopolyEvent[], seats: CharacterId[]): number {
  const isOurs = (account: string) => Number(seats.some((id) => id === account));
  return events.reduce(
    (sum, event) => (event.type === 'paid' ? sum + event.amount * (isOurs(event.to) - isOurs(event.from)) : sum),
    0,
  );
}

export const signedDollars = (amount: number): string => `${amount > 0 ? '+' : ''}${dollars(amount)}`;
