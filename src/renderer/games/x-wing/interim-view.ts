// The view to show while an update's events play, one after another. The update's own view then replaces it.
import { movedBy } from '@shared/geometry/plane';
import { asteroidAt } from '@shared/x-wing/asteroids';
import { tokensAfterRound } from '@shared/x-wing/condition';
import type { XWingEvent } from '@shared/x-wing/events';
import type { ShipId } from '@shared/x-wing/table';
import type { Phase, ShipView, View } from '@shared/x-wing/view';
import { changed } from '../../ui/lists';

function withShip(view: View, id: ShipId, change: (ship: ShipView) => Partial<ShipView>): View {
  return { ...view, ships: changed(view.ships, id, change) };
}

function turnedAsteroids({ map, asteroids }: View, degrees: number): View['asteroids'] {
  const middle = { x: map.width / 2, y: map.height / 2, heading: degrees };
  return asteroids.map(({ shape, pose }) =>
    asteroidAt(shape, movedBy(middle, { ...pose, x: pose.x - middle.x, y: pose.y - middle.y })),
  );
}

/** An attack stays on show while its damage is dealt, until a ship moves, is lost or holds its fire. */
const CLEARS_DICE: XWingEvent['type'][] = ['moved', 'barrelRolled', 'leftTrench', 'destroyed', 'heldFire'];

/** One update can span several phases, so the phase on show follows its events. No choice is ever made from this view. */
export function viewDuring(view: View, event: XWingEvent): View {
  const inPhase = (phase: Phase, active: ShipId | null): View => ({ ...view, phase, active, attack: null });
  if (event.type === 'roundBegan') return { ...inPhase('deployment', null), round: event.round };
  // A card can grant a boost in Combat.
  const isManeuver = event.type === 'moved' && event.cause !== 'boost' && event.cause !== 'card';
  if (event.type === 'dialRevealed' || isManeuver) return inPhase('activation', event.ship);
  if ('attack' in event) return { ...inPhase('combat', event.attack.attacker), attack: event.attack };
  if (CLEARS_DICE.includes(event.type)) return { ...view, attack: null };
  return event.type === 'roundEnded' ? inPhase('end', null) : view;
}

/** Copies what the event states into the view. */
export function viewAfter(view: View, event: XWingEvent): View {
  switch (event.type) {
    case 'roundEnded': {
      const ships = view.ships.map((ship) => ({ ...ship, tokens: tokensAfterRound(ship.tokens) }));
      return { ...view, ships };
    }
    // Hide the dials, since the other side may be looking at the screen while the next events play.
    case 'dialsCommitted':
      return { ...view, dials: {} };
    case 'deployed':
      return withShip(view, event.ship, () => ({ area: 'surface', pose: event.pose }));
    case 'moved':
    case 'barrelRolled':
    case 'leftTrench':
      return withShip(view, event.ship, () => ({ area: 'surface', pose: event.to, slot: null }));
    case 'enteredTrench':
    case 'advanced':
      return withShip(view, event.ship, () => ({ area: 'trench', pose: null, slot: event.slot }));
    case 'destroyed':
      return withShip(view, event.ship, () => ({ area: 'destroyed', pose: null, slot: null }));
    case 'escaped':
      return withShip(view, event.ship, () => ({ area: 'escaped', pose: null, slot: null }));
    case 'initiativeTaken':
      return { ...view, initiative: event.side };
    case 'asteroidPlaced':
      return { ...view, asteroids: [...view.asteroids, event.asteroid] };
    case 'asteroidsCleared':
      return { ...view, asteroids: [] };
    case 'edgeTaken':
      return { ...view, asteroids: turnedAsteroids(view, event.degrees) };
    case 'tokensChanged':
      return withShip(view, event.ship, ({ tokens }) => ({ tokens: { ...tokens, [event.token]: event.total } }));
    case 'shieldsChanged':
      return withShip(view, event.ship, () => ({ shields: event.total }));
    case 'cardDealt':
    case 'cardDiscarded':
    case 'cardTurnedDown':
      return withShip(view, event.ship, ({ damage }) => ({ damage: damage + event.damage }));
    case 'locked':
      return withShip(view, event.ship, ({ locks }) => ({ locks: [...new Set([...locks, event.target])] }));
    case 'lockRemoved':
      return withShip(view, event.ship, ({ locks }) => ({ locks: locks.filter((held) => held !== event.target) }));
    case 'bombDropped':
      return { ...view, bombs: [...(view.bombs ?? []), event.bomb] };
    case 'bombExploded':
      return { ...view, bombs: view.bombs?.filter(({ owner }) => owner !== event.bomb.owner) };
    default:
      return view;
  }
}
