import { times } from '@engine/memory';
import { cardRule } from '@shared/x-wing/phrases';
import type { CardId, Ship, ShipId } from '@shared/x-wing/table';
import { damageCard } from '../../cards/registry';
import { triggers, type Frame, type FrameOf } from '../frames';
import { isInPlay, piece } from '../pieces';
import { announce, interrupt, type Play } from '../state';
import { cardThat, maxShieldsOf } from '../stats';
import { BLANK_CARD, discard, draw } from './damage-deck';
import { removeDestroyed } from './removal';

/** XW-27 step 7: one point at a time, hits before crits. */
export function suffer(play: Play, { ship, hits, crits, picker }: FrameOf<'suffer'>): void {
  const points = (amount: number, critical: boolean) =>
    times(amount, (): Frame => ({ type: 'damagePoint', ship, critical, ...(picker && { picker }) }));
  interrupt(play, ...points(hits, false), ...points(crits, true), { type: 'aftermath' });
}

function changeShields(play: Play, ship: Ship, change: number): void {
  ship.shields += change;
  announce(play, { type: 'shieldsChanged', ship: ship.id, change, total: ship.shields, rule: 'XW-32' });
}

/** XW-32. */
export function damagePoint(play: Play, { ship: id, critical, picker }: FrameOf<'damagePoint'>): void {
  const ship = piece(play.table, id);
  if (ship.shields > 0) changeShields(play, ship, -1);
  else if (critical && picker) drawToPick(play, ship, piece(play.table, picker));
  else dealCard(play, { type: 'dealCard', ship: id, faceUp: critical });
}

export function recoverShield(play: Play, { ship: id }: FrameOf<'recoverShield'>): void {
  const ship = piece(play.table, id);
  if (ship.shields < maxShieldsOf(ship)) changeShields(play, ship, 1);
}

/** `card` is null for one that is face down. */
const damageOf = (card: CardId | null) => 1 + (card ? (damageCard(card).extraDamage ?? 0) : 0);
const ruleOfCard = (card: CardId | null) => (card ? cardRule(card) : 'XW-32');

function announceTurnedDown(play: Play, ship: ShipId, card: CardId): void {
  announce(play, { type: 'cardTurnedDown', ship, card, damage: 1 - damageOf(card), rule: cardRule(card) });
}

/** The card waits in its `keepCard` frame while abilities may still discard it. */
function deal(play: Play, id: ShipId, card: CardId, faceUp: boolean): void {
  const shown = faceUp && card !== BLANK_CARD ? card : null;
  announce(play, { type: 'cardDealt', ship: id, card: shown, damage: damageOf(shown), rule: ruleOfCard(shown) });
  interrupt(play, triggers({ name: 'cardDealt', ship: id, faceUp: shown }), {
    type: 'keepCard',
    ship: id,
    card,
    faceUp: shown !== null,
  });
}

export function dealCard(play: Play, { ship: id, faceUp }: FrameOf<'dealCard'>): void {
  const ship = piece(play.table, id);
  if (isInPlay(ship)) deal(play, id, draw(play, ship.side), faceUp);
}

function drawToPick(play: Play, ship: Ship, picker: Ship): void {
  const drawn = Array.from({ length: cardThat(picker, 'drawsCrits')?.drawsCrits ?? 1 }, () => draw(play, ship.side));
  const cards = drawn.filter((card) => card !== BLANK_CARD);
  if (cards.length === 0) deal(play, ship.id, BLANK_CARD, false);
  else interrupt(play, { type: 'pickDamageCard', ship: ship.id, picker: picker.id, cards });
}

export function dealPickedCard(play: Play, { ship, card, others }: FrameOf<'dealPickedCard'>): void {
  for (const other of others) discard(play, piece(play.table, ship).side, other);
  deal(play, ship, card, true);
}

function keepFaceDown(play: Play, ship: Ship, card: CardId): void {
  ship.faceDown++;
  (play.secrets.faceDown[ship.id] ??= []).push(card);
}

export function keepCard(play: Play, { ship: id, card, faceUp }: FrameOf<'keepCard'>): void {
  const { table } = play;
  const ship = piece(table, id);
  if (!play.wounded.includes(id)) play.wounded.push(id);
  if (!faceUp) return keepFaceDown(play, ship, card);
  const ability = cardThat(ship, 'shrugsOffCrits');
  if (ability) {
    announce(play, { type: 'abilityUsed', ship: id, card: ability.id, rule: cardRule(ability.id) });
    announceTurnedDown(play, id, card);
    return keepFaceDown(play, ship, card);
  }
  ship.faceUp = [...ship.faceUp, { card, round: table.round }];
  const { atOnce } = damageCard(card);
  if (atOnce) interrupt(play, ...atOnce({ table, ship }), { type: 'turnCardDown', ship: id, card });
}

/** Also drops the card's pending triggers, so that no second ability reacts to it. */
export function discardDealtCard(play: Play, { ship: id }: FrameOf<'discardDealtCard'>): void {
  const dealt = play.stack.find((frame) => frame.type === 'keepCard');
  if (!dealt) throw new Error('No damage card is being dealt.');
  const window = play.stack[play.stack.indexOf(dealt) - 1];
  play.stack = play.stack.filter((frame) => frame !== dealt && frame !== window);
  discard(play, piece(play.table, id).side, dealt.card);
  const card = dealt.faceUp ? dealt.card : null;
  // A view does not count a waiting card, so there is damage to take back only if it was dealt in this same step.
  const damage = play.outbox.some(({ type }) => type === 'cardDealt') ? -damageOf(card) : 0;
  announce(play, { type: 'cardDiscarded', ship: id, card, damage, rule: ruleOfCard(card) });
}

export function turnCardDown(play: Play, { ship: id, card }: FrameOf<'turnCardDown'>): void {
  const ship = piece(play.table, id);
  const index = ship.faceUp.findIndex((dealt) => dealt.card === card);
  if (index < 0) return;
  ship.faceUp = ship.faceUp.toSpliced(index, 1);
  keepFaceDown(play, ship, card);
  announceTurnedDown(play, id, card);
}

export function discardFaceDownCard(play: Play, { ship: id }: FrameOf<'discardFaceDownCard'>): void {
  const ship = piece(play.table, id);
  const card = play.secrets.faceDown[id]?.pop();
  if (!card) return;
  ship.faceDown--;
  discard(play, ship.side, card);
  announce(play, { type: 'cardDiscarded', ship: id, card: null, damage: -1, rule: cardRule('r5d8') });
}

/** RU-27: what follows a wound waits for all the damage of one roll or effect, so only the outermost aftermath acts. */
export function aftermath(play: Play, afterWound: (play: Play, ship: Ship) => void): void {
  // A crit taken by Draw Their Fire belongs to a roll whose other damage is still to come.
  const isPending = (frame: Frame) =>
    frame.type === 'aftermath' || (frame.type === 'triggers' && frame.moment.name === 'attackHit');
  if (play.stack.some(isPending)) return;
  const { table } = play;
  for (const id of play.wounded.splice(0)) afterWound(play, piece(table, id));
  // An attack removes its victims in its last step.
  if (!table.attack) removeDestroyed(play);
}
