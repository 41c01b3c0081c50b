import { DECLINE, type XWingOption } from '@shared/x-wing/decision';
import { PORT, type CardId, type Dial, type Ship, type Table } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { damageCard, upgrade } from '../cards/registry';
import { lockTargets } from '../rules/actions/locks';
import { hasShot } from '../rules/combat/targeting';
import { dialEntries } from '../rules/dials';
import { piece } from '../rules/pieces';
import { chassisOf, firesByFocus, healthOf, secondaryWeaponsOf, skillOf } from '../rules/stats';
import { isAtPort } from '../scenarios/trench-run/zones';
import { lockWorth } from './actions';
import { netCatch } from './bombs';
import { bestShot, expectedEnemies, expectedPlaces } from './dogfight';
import { dialScorer } from './planning';
import { portTorpedoes } from './port';
import { missileOf } from './weapons';

const FATAL = 10;
const HARM: Record<CardId, number> = {
  directhit: 5,
  consolefire: 4,
  blindedpilot: 3.5,
  minorexplosion: 3,
  damagedsensorarray: 3,
  weaponmalfunction: 2.5,
  structuraldamage: 2.5,
  thrustcontrolfire: 2,
};

/** How much a face-up damage card hurts this ship: 1 for a nuisance, and 0 for a card that it would discard. */
function harmOfCard(table: Table, ship: Ship, id: CardId): number {
  const isRunner = portTorpedoes(table, ship) > 0;
  if (damageCard(id).trait === 'Pilot' && ship.upgrades.includes('determination')) return 0;
  if (id === 'directhit' && healthOf(ship) <= 2) return FATAL;
  if (id === 'damagedsensorarray' && isRunner) return FATAL - 2;
  if (id === 'munitionsfailure' && portTorpedoes(table, ship) === 1 && secondaryWeaponsOf(ship).length === 1)
    return FATAL - 1;
  return HARM[id] ?? 1;
}

const POINTLESS = -1;

export const mirrorOf = (dial: Dial): Dial =>
  (dial.includes('left') ? dial.replace('left', 'right') : dial.replace('right', 'left')) as Dial;

/** The view with a ship that has just revealed its dial put back in the queue, so that its moves can be weighed. */
export const beforeMoving = (view: View, { id }: Ship): View => ({
  ...view,
  ships: view.ships.map((ship) => (ship.id === id ? { ...ship, activated: false } : ship)),
});

function gainFromSwitching(shown: View, ship: Ship, dial: Dial): number {
  const view = beforeMoving(shown, ship);
  const scoreOf = dialScorer(view, piece(view, ship.id));
  const worthOf = (wanted: Dial) => {
    const entry = dialEntries(view, ship).find((offered) => offered.dial === wanted);
    return entry ? scoreOf(entry) : -Infinity;
  };
  return worthOf(dial) - worthOf(mirrorOf(dial));
}

/** A skill is lent to the friend with the most attack dice that would then fire sooner. */
function loanWorth(table: Table, ship: Ship, friend: Ship): number {
  const rise = skillOf(table, ship) - skillOf(table, friend);
  if (rise <= 0 || !hasShot(table, friend)) return POINTLESS;
  return chassisOf(friend).attack + rise / 10;
}

function focusWorth(table: Table, friend: Ship): number {
  const firesLater = !friend.hadCombatTurn && hasShot(table, friend);
  const paysForPort = isAtPort(table, friend) && portTorpedoes(table, friend) > 0 && firesByFocus(friend);
  const atPort = (firesLater && friend.locks.includes(PORT)) || (paysForPort && !friend.hadCombatTurn);
  return 1 + (firesLater ? 1 : 0) + (atPort ? 2 : 0) + (friend.tokens.focus === 0 ? 1.5 : 0);
}

function discardScore(table: Table, ship: Ship, id: string): number {
  const { weapon, points } = upgrade(id);
  if (weapon?.attacksPort && portTorpedoes(table, ship) > 0) return portTorpedoes(table, ship) > 1 ? 1 : -1;
  return -points / 10;
}

/** Declining scores 0. An ability with no case of its own costs nothing, and is used. */
export function abilityScore(view: View, ship: Ship, option: XWingOption): number {
  const other = () => piece(view, option.target ?? null);
  switch (option.verb) {
    case DECLINE:
      return 0;
    case 'wait':
      // The best pilots lend first, which raises the most skills.
      return POINTLESS;
    case 'resolve':
      // A compulsory card may spare a one-use ability.
      return 2;
    case 'lock':
      return lockWorth(view, ship, option.target);
    case 'keep-lock':
      return Math.max(0.1, lockWorth(view, { ...ship, locks: [] }, option.target));
    case 'give-lock':
      return Math.max(...lockTargets(view, other()).map((target) => lockWorth(view, other(), target)));
    case 'shed-lock':
      return missileOf(view, other()) ? 2 : 1;
    case 'give-focus':
      return focusWorth(view, other());
    case 'give-action':
      return 1 + bestShot(view, other(), expectedEnemies(view, ship));
    case 'lend-skill':
      return loanWorth(view, ship, other());
    case 'draw-fire':
      return ship.shields > 0 || healthOf(ship) > healthOf(other()) ? 1 : -1;
    case 'discard':
      return option.card ? discardScore(view, ship, option.card) : 0;
    case 'deal':
      return option.card ? harmOfCard(view, other(), option.card) : 0;
    case 'repair':
      return Math.max(
        1,
        ...ship.faceUp.map(({ card }) => (option.id.endsWith(`:${card}`) ? harmOfCard(view, ship, card) : 0)),
      );
    case 'drop-bomb':
      return option.bomb ? netCatch(view, option.bomb, expectedPlaces(view, ship)) - 0.5 : POINTLESS;
    case 'set-off':
      return (other().side === ship.side ? -1 : 1) / Math.max(1, healthOf(other()));
    case 'switch-dial':
      return option.dial ? gainFromSwitching(view, ship, option.dial) : POINTLESS;
    default:
      return 1;
  }
}
