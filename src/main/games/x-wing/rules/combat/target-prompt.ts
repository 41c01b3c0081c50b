import { gather } from '@engine/memory';
import { distance } from '@shared/geometry/plane';
import { totalOf } from '@shared/parts';
import { capitalised, count } from '@shared/words';
import { isObstructed } from '@shared/x-wing/phrases';
import { PRIMARY, type CardId, type Ship, type ShipId, type Shot, type Table } from '@shared/x-wing/table';
import { card } from '../../cards/registry';
import { hooksFor } from '../../scenarios/hooks';
import { isSite } from '../../scenarios/terms';
import { announcing, type FrameOf } from '../frames';
import { isInPlay, nameOf, piece, shipsInPlay } from '../pieces';
import { askAbout, decline, type Entry, type Offer, type Prompt } from '../prompt';
import type { Play } from '../state';
import { cardThat } from '../stats';
import { diceFor } from './dice-pools';
import { aim, legalShots, paymentsFor, weaponIdsOf } from './targeting';

function shotOption(table: Table, attacker: ShipId, target: ShipId, weapon: CardId) {
  const name = capitalised(nameOf(table, target));
  const label =
    weapon !== PRIMARY ? `${name}, with ${card(weapon).name}` : isSite(target) ? `${name}, with lasers` : name;
  return { id: `${weapon}:${target}`, verb: 'attack', label, ship: attacker, target, weapon };
}

function paidByFocus(ship: Ship, offer: Offer): Offer {
  const held = cardThat(ship, 'focusStandsForLock');
  return {
    ...offer,
    id: `${offer.id}:focus`,
    label: `${offer.label}, by ${held?.name ?? 'focus'}`,
    card: held?.id,
    byFocus: true,
  };
}

function shotOffers(table: Table, ship: Ship, shot: Shot, nth: number, byFocus: boolean): Offer[] {
  function offerWith(extraDice: number): Offer {
    const parts = diceFor(table, shot, extraDice);
    return {
      ...shotOption(table, ship.id, shot.target, shot.weapon),
      detail: `${count(totalOf(parts.red), 'attack die', 'attack dice')} against ${totalOf(parts.green)}${isObstructed({ parts }) ? ', obstructed' : ''}`,
      shot: { range: shot.range, parts, nth },
      effects: [{ type: 'declareAttack', shot, extraDice, nth, ...(byFocus && { byFocus }) }],
    };
  }
  const offers = hooksFor(table).shotOffers?.(table, ship, shot, offerWith) ?? [offerWith(0)];
  return byFocus ? offers.map((offer) => paidByFocus(ship, offer)) : offers;
}

/** Each enemy that no weapon reaches, nearest first, and each weapon that cannot follow where another can. */
function refusedShots(table: Table, ship: Ship, weapons: CardId[], legal: Shot[]): Entry[] {
  const apart = (other: Ship) =>
    ship.pose && other.pose ? distance(ship.pose, other.pose) : !ship.pose && !other.pose ? 0 : table.map.width * 2;
  const enemies = shipsInPlay(table).filter((other) => other.side !== ship.side);
  const targets = [
    ...(hooksFor(table).sites?.(table, ship) ?? []),
    ...enemies.sort((a, b) => apart(a) - apart(b)).map(({ id }) => id),
  ];
  return gather(targets, (target) => {
    const isReached = isSite(target) || legal.some((shot) => shot.target === target);
    return gather(isReached ? weapons : weapons.slice(0, 1), (weapon) => {
      const { refusal } = aim(table, ship, target, weapon);
      return refusal ? [{ ...shotOption(table, ship.id, target, weapon), ...refusal }] : [];
    });
  });
}

export function targetPrompt({ table }: Play, frame: FrameOf<'pickTarget'>): Prompt[] {
  const ship = piece(table, frame.ship);
  const weapons = frame.weapons ?? weaponIdsOf(ship);
  const shots = isInPlay(ship) ? legalShots(table, ship, weapons) : [];
  if (shots.length === 0) return [];

  const holdFire = decline('Hold fire', [announcing({ type: 'heldFire', ship: ship.id, rule: 'XW-7' })]);
  return askAbout(ship, {
    kind: 'attack',
    prompt: `Choose a target for ${ship.name}${frame.nth > 1 ? "'s second attack" : ''}`,
    rule: 'XW-27',
    hint: ship.lastShot ? `${ship.name} is destroyed, but fires at the same moment as its attacker.` : undefined,
    ...hooksFor(table).targetChoice?.(table, ship, shots),
    entries: [
      ...gather(shots, (shot) =>
        gather(paymentsFor(table, ship, shot), (byFocus) => shotOffers(table, ship, shot, frame.nth, byFocus)),
      ),
      holdFire,
    ],
    sections: [{ verbs: [], entries: () => refusedShots(table, ship, weapons, shots) }],
  });
}
