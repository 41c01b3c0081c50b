import type { Reason } from '@shared/play';
import { cardRule } from '@shared/x-wing/phrases';
import { MAX_RANGE, type Ship, type ShipId, type Table } from '@shared/x-wing/table';
import type { AbilityContext, Rules } from '../../cards/card';
import { card } from '../../cards/registry';
import { hooksFor } from '../../scenarios/hooks';
import { SITE_RULES, isSite } from '../../scenarios/terms';
import { declining, triggers, using, type Frame, type FrameOf } from '../frames';
import { reaches } from '../measuring';
import { nameOf, piece, piecesInPlay } from '../pieces';
import { askAbout, decline, type Offer, type Prompt } from '../prompt';
import { announce, interrupt, type Play } from '../state';
import { cardThat } from '../stats';
import { wouldTriggerCard } from '../triggers';

/** XW-23. */
export function lockTargets(table: Table, ship: Ship): ShipId[] {
  const enemies = piecesInPlay(table).filter((other) => other.side !== ship.side && reaches(ship, other, MAX_RANGE));
  return [...(hooksFor(table).sites?.(table, ship) ?? []), ...enemies.map((enemy) => enemy.id)];
}

const whyNeverSpent = (table: Table, ship: Ship, target: ShipId) =>
  hooksFor(table).whyLockIsIdle?.(table, ship, target);

/**
 * RU-53: a lock that can never be spent is offered only if taking it sets off a card. So is one that the ship
 * holds already, unless it `mayRenew` it.
 */
export function lockOffers({ table, ship, rules }: AbilityContext, mayRenew = false): Offer[] {
  const held = cardThat(ship, 'holdsTwoLocks') ? undefined : ship.locks[0];
  const isWorthTaking = (target: ShipId) =>
    (!whyNeverSpent(table, ship, target) && (mayRenew || !ship.locks.includes(target))) ||
    wouldTriggerCard(table, rules, { name: 'lockGained', ship: ship.id });
  return lockTargets(table, ship)
    .filter(isWorthTaking)
    .map((target) => {
      const replaces = held !== undefined && held !== target;
      return {
        id: `lock:${target}`,
        verb: 'lock',
        label: `Lock ${nameOf(table, target)}`,
        detail: replaces ? `Replaces the lock on ${nameOf(table, held)}` : undefined,
        warning: (replaces ? hooksFor(table).whyKeepLock?.(held) : undefined) ?? whyNeverSpent(table, ship, target),
        ship: ship.id,
        target,
        effects: [{ type: 'gainLock', ship: ship.id, target }],
      };
    });
}

/** Null if the ship is offered a lock. */
export const whyNoLock = (context: AbilityContext): Reason | null =>
  lockOffers(context).length > 0 ? null : whyNoLockOffered(context);

export function whyNoLockOffered({ table, ship }: AbilityContext): Reason {
  const [first] = lockTargets(table, ship);
  if (first === undefined)
    return hooksFor(table).whyNoLockTarget?.(ship) ?? { reason: 'No enemy is within range 3.', rule: 'XW-23' };
  return (
    whyNeverSpent(table, ship, first) ?? { reason: `It already has a lock on ${nameOf(table, first)}.`, rule: 'RU-53' }
  );
}

/** A ship that may hold two keeps its old locks until `pickSecondLock` settles which stay. */
export function gainLock(play: Play, { ship: id, target, isSecond }: FrameOf<'gainLock'>): void {
  const ship = piece(play.table, id);
  const twoLockCard = cardThat(ship, 'holdsTwoLocks');
  if (!twoLockCard)
    for (const held of ship.locks.filter((other) => other !== target)) removeLock(play, { ship: id, target: held });
  ship.locks = [...ship.locks.filter((held) => held !== target), target];
  announce(play, { type: 'locked', ship: id, target, rule: isSite(target) ? SITE_RULES.lock : 'XW-23' });
  interrupt(play, triggers({ name: 'lockGained', ship: id }));
  if (twoLockCard && !isSecond)
    interrupt(play, { type: 'pickSecondLock', ship: id, card: twoLockCard.id, first: target });
}

export function secondLockPrompt(
  { table }: Play,
  { ship: id, card: held, first }: FrameOf<'pickSecondLock'>,
  rules: Rules,
): Prompt[] {
  const ship = piece(table, id);
  const older = ship.locks.filter((target) => target !== first);
  const dropping = (targets: ShipId[]) => targets.map((target): Frame => ({ type: 'removeLock', ship: id, target }));
  const kept = older.map((target): Offer => ({
    id: `keep:${target}`,
    verb: 'keep-lock',
    label: `Keep the lock on ${nameOf(table, target)}`,
    card: held,
    ship: id,
    target,
    effects: [using(id, held), ...dropping(older.filter((other) => other !== target))],
  }));
  const fresh = lockOffers({ table, ship, rules }).flatMap(({ target, ...offer }): Offer[] => {
    if (target === undefined) return [];
    const effects: Frame[] = [
      using(id, held),
      ...dropping(older),
      { type: 'gainLock', ship: id, target, isSecond: true },
    ];
    return [{ ...offer, card: held, target, effects }];
  });
  const declined = kept.length + fresh.length > 0 ? [declining(id, held)] : [];
  const single = decline('No second lock', [...declined, ...dropping(older)]);
  return askAbout(ship, {
    kind: 'ability',
    prompt: `${card(held).name} lets ${ship.name} hold a second lock`,
    rule: cardRule(held),
    routine: fresh.length === 0 && kept.length === 1 && kept[0] ? { kind: 'dice', option: kept[0].id } : undefined,
    entries: [...kept, ...fresh, single],
  });
}

export function removeLock(play: Play, { ship: id, target }: Omit<FrameOf<'removeLock'>, 'type'>): void {
  const ship = piece(play.table, id);
  ship.locks = ship.locks.filter((locked) => locked !== target);
  announce(play, { type: 'lockRemoved', ship: id, target, rule: 'XW-23' });
}

export function spendLock(play: Play, { ship, target }: FrameOf<'spendLock'>): void {
  removeLock(play, { ship, target });
  interrupt(play, triggers({ name: 'lockSpent', ship, target }));
}

/** A lock that a card hands over. It is not an action (XW-21). */
export function grantedLockPrompt({ table }: Play, frame: FrameOf<'pickLock'>, rules: Rules): Prompt[] {
  const ship = piece(table, frame.ship);
  return askAbout(ship, {
    kind: 'ability',
    prompt: `${card(frame.card).name} lets ${ship.name} take a lock`,
    rule: cardRule(frame.card),
    entries: [...lockOffers({ table, ship, rules }), decline('No lock')],
  });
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
      effects: [using(ship.id, frame.card, enemy.id), { type: 'removeLock', ship: enemy.id, target: ship.id }],
    }));
  if (offers.length === 0) return [];
  const keep = decline('Leave the locks', [declining(ship.id, frame.card)]);
  return askAbout(ship, {
    kind: 'ability',
    prompt: `${ship.name} may shake off a lock`,
    rule: cardRule(frame.card),
    entries: [...offers, keep],
  });
}
