import { MAX_RANGE, PORT, isTurret, type Ship, type ShipId, type Table } from '@shared/trench-run/table';
import { card } from '../cards/registry';
import { announcing, triggers, type FrameOf } from './frames';
import { reaches } from './measuring';
import { nameOf, piece, piecesInPlay } from './pieces';
import { decline, type Offer, type Prompt } from './prompt';
import { announce, interrupt, type Play } from './state';
import { isAtPort } from './zones';

/** XW-23, TR-36, TR-52, RU-24 and RU-34. */
export function lockTargets(table: Table, ship: Ship): ShipId[] {
  const enemies = piecesInPlay(table).filter((other) => other.side !== ship.side && reaches(ship, other, MAX_RANGE));
  return [...(isAtPort(table, ship) ? [PORT] : []), ...enemies.map((enemy) => enemy.id)];
}

export function lockOffers(table: Table, ship: Ship): Offer[] {
  const [held] = ship.locks;
  return lockTargets(table, ship).map((target) => {
    const replaces = held !== undefined && held !== target;
    const isUseless = target !== PORT && isTurret(piece(table, target));
    return {
      id: `lock:${target}`,
      verb: 'lock',
      label: `Lock ${nameOf(table, target)}`,
      detail: replaces ? `Replaces the lock on ${nameOf(table, held)}` : undefined,
      warning:
        replaces && held === PORT
          ? 'This gives up the lock on the exhaust port.'
          : isUseless
            ? 'Turrets cannot be attacked, so this lock can never be spent.'
            : undefined,
      ship: ship.id,
      target,
      effects: [{ type: 'gainLock', ship: ship.id, target }],
    };
  });
}

export function gainLock(play: Play, { ship, target }: FrameOf<'gainLock'>): void {
  piece(play.table, ship).locks = [target];
  announce(play, { type: 'locked', ship, target });
  interrupt(play, triggers({ name: 'lockGained', ship }));
}

export function removeLock(play: Play, { ship: id, target }: Omit<FrameOf<'removeLock'>, 'type'>): void {
  const ship = piece(play.table, id);
  ship.locks = ship.locks.filter((locked) => locked !== target);
  announce(play, { type: 'lockRemoved', ship: id, target });
}

export function spendLock(play: Play, { ship, target }: FrameOf<'spendLock'>): void {
  removeLock(play, { ship, target });
  interrupt(play, triggers({ name: 'lockSpent', ship, target }));
}

/** A lock that a card hands over. It is not an action (XW-21). */
export function grantedLockPrompt({ table }: Play, frame: FrameOf<'pickLock'>): Prompt[] {
  const ship = piece(table, frame.ship);
  const prompt = `${card(frame.card).name} lets ${ship.name} take a lock`;
  return [
    {
      seat: ship.seat,
      kind: 'ability',
      ship: ship.id,
      prompt,
      entries: [...lockOffers(table, ship), decline('No lock')],
    },
  ];
}

export function shedLockPrompt({ table }: Play, frame: FrameOf<'shedLock'>): Prompt[] {
  const ship = piece(table, frame.ship);
  const offers = table.ships
    .filter((enemy) => enemy.locks.includes(ship.id))
    .map((enemy): Offer => ({
      id: `shed:${enemy.id}`,
      verb: 'shed-lock',
      label: `Shake off ${enemy.name}'s lock`,
      card: frame.card,
      ship: ship.id,
      target: enemy.id,
      effects: [
        announcing({ type: 'abilityUsed', ship: ship.id, card: frame.card, target: enemy.id }),
        { type: 'removeLock', ship: enemy.id, target: ship.id },
      ],
    }));
  if (offers.length === 0) return [];
  const keep = decline('Leave the locks', [announcing({ type: 'abilityDeclined', ship: ship.id, card: frame.card })]);
  return [
    {
      seat: ship.seat,
      kind: 'ability',
      ship: ship.id,
      prompt: `${ship.name} may shake off a lock`,
      entries: [...offers, keep],
    },
  ];
}
