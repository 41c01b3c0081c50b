// A ship's figures, as its cards change them.
import { attachment, memoised } from '@engine/memory';
import { sumOf, type Part } from '@shared/parts';
import { isWreck } from '@shared/x-wing/condition';
import type { DicePart, Ship, Table } from '@shared/x-wing/table';
import type { AnyCard, BarAction, Card, Chassis, Weapon } from '../cards/card';
import { card, pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import type { Moment } from './frames';

const chassisFlownBy = memoised((id: string): Chassis => {
  const flyer = pilot(id);
  return flyer.own ? { ...chassis[flyer.chassis], ...flyer.own } : chassis[flyer.chassis];
});

export const chassisOf = (ship: Pick<Ship, 'pilot'>): Chassis => chassisFlownBy(ship.pilot);

function workingCards(ship: Ship): AnyCard[] {
  const own = [card(ship.pilot)];
  for (const id of ship.upgrades) own.push(card(id));
  if (ship.faceUp.length === 0) return own;
  const damage = ship.faceUp.map((dealt) => card(dealt.card));
  return [...own.filter((held) => !damage.some((wound) => wound.silences?.(held))), ...damage];
}

/** A ship's lists are replaced and never changed, so its cards are kept with its upgrades and outlast each copy of it. */
const kept = attachment<Pick<Ship, 'pilot' | 'faceUp'> & { cards: AnyCard[] }>();

/** The pilot, upgrades and face-up damage cards that are working now, with one entry for each copy. */
export function cardsOf(ship: Ship): readonly AnyCard[] {
  const known = kept.get(ship.upgrades);
  if (known?.faceUp === ship.faceUp && known.pilot === ship.pilot) return known.cards;
  return kept.set(ship.upgrades, { pilot: ship.pilot, faceUp: ship.faceUp, cards: workingCards(ship) }).cards;
}

/** The working card that gives the ship this power, if any. */
export const cardThat = (ship: Ship, power: keyof Card): AnyCard | undefined =>
  cardsOf(ship).find((held) => held[power]);

/** Whether one of its working cards has a hook for this moment. */
export const reactsTo = (ship: Ship, moment: Moment['name']): boolean => cardsOf(ship).some(({ on }) => on?.[moment]);

/** Whether stress costs it its actions (XW-10). */
export const mindsStress = (ship: Ship): boolean => !cardThat(ship, 'actsWhenStressed');

/** Whether a focus token can stand in for the lock that a weapon needs. */
export const firesByFocus = (ship: Ship): boolean => cardThat(ship, 'focusStandsForLock') !== undefined;

export function partsFrom(ship: Ship, amountOf: (held: Card) => number | undefined): DicePart[] {
  const parts: DicePart[] = [];
  for (const held of cardsOf(ship)) {
    const amount = amountOf(held);
    if (amount) parts.push({ label: held.name, amount, card: held.id });
  }
  return parts;
}

/** XW-9: changes are summed and then floored, before any bonus dice are added. */
export const floored = (parts: Part[]): Part[] =>
  sumOf(parts) < 0 ? [...parts, { label: 'never below 0', amount: -sumOf(parts) }] : parts;

/** XW-9: of several changes only the latest applies, and a loan is always the latest. */
export function skillOf(table: Table, ship: Ship): number {
  if (ship.lentSkill !== null) return ship.lentSkill;
  const printed = pilot(ship.pilot).printedSkill;
  return cardsOf(ship).reduce((skill, held) => held.skill?.({ table, ship, printed }) ?? skill, printed);
}

export function agilityParts(table: Table, ship: Ship): Part[] {
  const printed = { label: 'agility', amount: chassisOf(ship).agility };
  return [printed, ...partsFrom(ship, (held) => held.agility?.({ table, ship }))];
}

export function primaryAttackParts(table: Table, ship: Ship): Part[] {
  const printed = { label: 'primary weapon', amount: chassisOf(ship).attack };
  return [printed, ...partsFrom(ship, (held) => held.primaryAttack?.({ table, ship }))];
}

export const maxShieldsOf = (ship: Ship): number =>
  chassisOf(ship).shields + sumOf(partsFrom(ship, (held) => held.extraShields));

export const damageOn = (ship: Ship): number =>
  ship.faceUp.reduce((damage, dealt) => damage + 1 + (card(dealt.card).extraDamage ?? 0), ship.faceDown);

/** The damage that would destroy it. */
export const healthOf = (ship: Ship): number => ship.shields + chassisOf(ship).hull - damageOn(ship);

/** XW-33. It may still be on the table (XW-34). */
export const isDestroyed = (ship: Ship): boolean => isWreck({ hull: chassisOf(ship).hull, damage: damageOn(ship) });

export function actionBarOf(ship: Ship): BarAction[] {
  const bar = [...chassisOf(ship).actions];
  for (const { addsAction } of cardsOf(ship)) if (addsAction && !bar.includes(addsAction)) bar.push(addsAction);
  return bar;
}

export const secondaryWeaponsOf = (ship: Ship): (Card & { weapon: Weapon })[] =>
  cardsOf(ship).filter(
    (held, place, cards): held is AnyCard & { weapon: Weapon } =>
      held.weapon !== undefined && cards.indexOf(held) === place,
  );

/** XW-31. */
export const isIonised = (ship: Ship): boolean => ship.tokens.ion >= (ship.base === 'large' ? 2 : 1);
