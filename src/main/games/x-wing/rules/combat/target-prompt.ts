import { gather } from '@engine/memory';
import { distance } from '@shared/geometry/plane';
import { totalOf } from '@shared/parts';
import type { Reason } from '@shared/play';
import {
  PORT,
  PRIMARY,
  isTurret,
  type CardId,
  type Ship,
  type ShipId,
  type Shot,
  type Table,
} from '@shared/x-wing/table';
import { capitalised, count } from '@shared/words';
import { card } from '../../cards/registry';
import { announcing, type FrameOf } from '../frames';
import { spanBetween } from '../measuring';
import { isInPlay, nameOf, piece, shipsInPlay } from '../pieces';
import { askAbout, decline, type Entry, type Offer, type Prompt } from '../prompt';
import type { Play } from '../state';
import { cardThat, torpedoesOn } from '../stats';
import { canStillWin } from '../victory';
import { isAtPort } from '../zones';
import { diceFor } from './dice-pools';
import { aim, legalShots, paymentsFor, weaponIdsOf, weaponOf } from './targeting';

function shotOption(table: Table, attacker: ShipId, target: ShipId, weapon: CardId) {
  const name = capitalised(nameOf(table, target));
  const label =
    weapon !== PRIMARY ? `${name}, with ${card(weapon).name}` : target === PORT ? `${name}, with lasers` : name;
  return { id: `${weapon}:${target}`, verb: 'attack', label, ship: attacker, target, weapon };
}

function lastTorpedoWarning(table: Table, ship: Ship, shot: Shot): Reason | undefined {
  if (shot.target === PORT || !weaponOf(ship, shot.weapon).attacksPort || torpedoesOn(ship) !== 1) return undefined;
  const othersHaveOne = table.ships.some((other) => other.id !== ship.id && canStillWin(other));
  return othersHaveOne
    ? { reason: `This is ${ship.name}'s last torpedo, so it could never fire at the port.`, rule: 'RU-10' }
    : { reason: 'This is the last Rebel torpedo. Spending it here loses the game.', rule: 'RU-10' };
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

/** TR-39: at the port, every Stay on Target token is spent or none is. */
function shotOffers(table: Table, ship: Ship, shot: Shot, nth: number, byFocus: boolean): Offer[] {
  const tokens = shot.target === PORT ? ship.tokens.stayOnTarget : 0;
  return [...new Set([tokens, 0])].map((extraDice) => {
    const option = shotOption(table, ship.id, shot.target, shot.weapon);
    const parts = diceFor(table, shot, extraDice);
    const keepsTokens = extraDice < tokens;
    const offer: Offer = {
      ...option,
      ...(keepsTokens && { id: `${option.id}:keep-tokens`, label: 'The exhaust port, keeping the tokens' }),
      detail: `${count(totalOf(parts.red), 'attack die', 'attack dice')} against ${totalOf(parts.green)}`,
      warning: keepsTokens
        ? { reason: 'The tokens are lost anyway when the ship exits next round.', rule: 'RU-20' }
        : lastTorpedoWarning(table, ship, shot),
      shot: { range: shot.range, parts, nth },
      effects: [{ type: 'declareAttack', shot, extraDice, nth, ...(byFocus && { byFocus }) }],
    };
    return byFocus ? paidByFocus(ship, offer) : offer;
  });
}

/** Each enemy that no weapon reaches, nearest first, and each weapon that cannot follow where another can. */
function refusedShots(table: Table, ship: Ship, weapons: CardId[], legal: Shot[]): Entry[] {
  const apart = (other: Ship) =>
    ship.pose && other.pose ? distance(ship.pose, other.pose) : ship.slot && other.slot ? 0 : table.map.width * 2;
  const enemies = shipsInPlay(table).filter((other) => other.side !== ship.side);
  const targets = [
    ...(isAtPort(table, ship) ? [PORT] : []),
    ...enemies.sort((a, b) => apart(a) - apart(b)).map(({ id }) => id),
  ];
  return gather(targets, (target) => {
    const isReached = target === PORT || legal.some((shot) => shot.target === target);
    return gather(isReached ? weapons : weapons.slice(0, 1), (weapon) => {
      const { refusal } = aim(table, ship, target, weapon);
      return refusal ? [{ ...shotOption(table, ship.id, target, weapon), ...refusal }] : [];
    });
  });
}

/** RU-33: most Stay on Target tokens, then nearest, then roster order. */
function turretTarget(table: Table, turret: Ship, shots: Shot[]): Shot | undefined {
  const tokens = (shot: Shot) => piece(table, shot.target).tokens.stayOnTarget;
  const length = (shot: Shot) =>
    turret.pose ? Math.round(spanBetween(turret, piece(table, shot.target)).length * 1000) : 0;
  return shots.toSorted((a, b) => tokens(b) - tokens(a) || length(a) - length(b))[0];
}

export function targetPrompt({ table }: Play, frame: FrameOf<'pickTarget'>): Prompt[] {
  const ship = piece(table, frame.ship);
  const weapons = frame.weapons ?? weaponIdsOf(ship);
  const shots = isInPlay(ship) ? [...legalShots(table, ship, weapons)] : [];
  if (shots.length === 0) return [];

  const holdFire = decline('Hold fire', [announcing({ type: 'heldFire', ship: ship.id, rule: 'XW-7' })]);
  const usual = isTurret(ship) ? turretTarget(table, ship, shots) : undefined;
  return askAbout(ship, {
    kind: 'attack',
    prompt: `Choose a target for ${ship.name}${frame.nth > 1 ? "'s second attack" : ''}`,
    rule: isTurret(ship) ? 'RU-33' : shots.some(({ target }) => target === PORT) ? 'TR-38' : 'XW-27',
    hint: ship.lastShot ? `${ship.name} is destroyed, but fires at the same moment as its attacker.` : undefined,
    routine: usual && { kind: 'turrets', option: `${usual.weapon}:${usual.target}` },
    entries: [
      ...gather(shots, (shot) =>
        gather(paymentsFor(table, ship, shot), (byFocus) => shotOffers(table, ship, shot, frame.nth, byFocus)),
      ),
      holdFire,
      ...refusedShots(table, ship, weapons, shots),
    ],
  });
}
