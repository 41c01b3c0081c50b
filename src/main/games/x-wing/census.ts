import type { Census } from '@engine/game';
import { cardRule } from '@shared/x-wing/phrases';
import { PORT, PRIMARY, type Attack, type CardId, type Ship, type Table } from '@shared/x-wing/table';
import type { AnyCard } from './cards/card';
import { allCards, card, pilot } from './cards/registry';
import { aim } from './rules/combat/targeting';
import { isInPlay, piece, shipsInPlay } from './rules/pieces';
import type { Types } from './rules/state';
import { cardsOf, chassisOf, skillOf } from './rules/stats';

const hasAbility = (held: AnyCard) => held.type !== 'pilot' || held.unique;

/** Those of the ship's working cards that pass a test. */
const cardsIf = (ship: Ship, holds: (held: AnyCard) => boolean): CardId[] =>
  cardsOf(ship)
    .filter(holds)
    .map(({ id }) => id);

/** A card that changes the number of dice has no event of its own, but has a part in the sum. */
const cardsInSums = ({ parts }: Attack): CardId[] => [...parts.red, ...parts.green].flatMap(({ card }) => card ?? []);

/** The target's cards that kept this weapon off one of its friends. */
function screens(table: Table, attack: Attack): CardId[] {
  if (attack.target === PORT) return [];
  const [attacker, ship] = [piece(table, attack.attacker), piece(table, attack.target)];
  if (!isInPlay(attacker) || !isInPlay(ship)) return [];
  const rules = shipsInPlay(table).map((target) => aim(table, attacker, target.id, attack.weapon).refusal?.rule);
  return cardsIf(ship, ({ id }) => rules.includes(cardRule(id)));
}

function cardsBehindAction(table: Table, shipId: string, action: string): CardId[] {
  const ship = piece(table, shipId);
  const isSecond = ship.actionsTaken.indexOf(action) > 0;
  return [action, ...cardsIf(ship, (held) => held.addsAction === action || (isSecond && Boolean(held.actionsPerStep)))];
}

/** A title that made room for the weapon. */
function titlesBehind(table: Table, { attacker, weapon }: Attack): CardId[] {
  const fired = weapon === PRIMARY ? null : card(weapon);
  if (fired?.type !== 'upgrade') return [];
  return cardsIf(piece(table, attacker), (held) => held.type === 'upgrade' && held.addsSlot === fired.slot);
}

/** A damage card counts once it is dealt face up, and any other card once it has done something. */
export const census: Census<Types> = {
  features: [...allCards().values()].filter(hasAbility).map(({ id }) => id),
  featureIn(event, { context: { table } }) {
    switch (event.type) {
      case 'abilityUsed':
      case 'cardDealt':
        return event.card;
      case 'actionTaken':
        return cardsBehindAction(table, event.ship, event.action);
      case 'attackDeclared':
        return [...cardsInSums(event.attack), ...screens(table, event.attack), ...titlesBehind(table, event.attack)];
      case 'dialRevealed': {
        const ship = piece(table, event.ship);
        const isRaised = skillOf(table, ship) > pilot(ship.pilot).printedSkill;
        return cardsIf(ship, (held) => isRaised && held.type === 'upgrade' && held.skill !== undefined);
      }
      case 'shieldsChanged': {
        const ship = piece(table, event.ship);
        const wasExtra = event.change < 0 && event.total >= chassisOf(ship).shields;
        return cardsIf(ship, (held) => wasExtra && held.extraShields !== undefined);
      }
      default:
        return null;
    }
  },
};
