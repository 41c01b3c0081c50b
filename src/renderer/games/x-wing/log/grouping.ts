// Which of X-Wing's events make one line: an attack, a ship's move, a bomb, or a side's arrivals.
import type { XWingEvent } from '@shared/x-wing/events';

type Topic =
  'round' | 'initiative' | 'asteroids' | 'table' | 'arrivals' | 'dials' | 'heldFire' | 'attack' | 'bomb' | 'ending';

const TOPICS: Partial<Record<XWingEvent['type'], Topic>> = {
  roundEnded: 'round',
  roundBegan: 'round',
  initiativeRolled: 'initiative',
  initiativeTaken: 'initiative',
  asteroidPlaced: 'asteroids',
  asteroidsCleared: 'table',
  edgeTaken: 'table',
  deployed: 'arrivals',
  heldBack: 'arrivals',
  dialsCommitted: 'dials',
  dialsReopened: 'dials',
  heldFire: 'heldFire',
  attackDeclared: 'attack',
  bombExploded: 'bomb',
  gameEnded: 'ending',
};

/** All the events of one of these make one line. */
const GATHERED: Topic[] = ['dials', 'initiative', 'asteroids'];

/** The ship's own manoeuvre, and not a boost, an ejection or a card's doing. */
export function isManeuver(event: XWingEvent): boolean {
  if (event.type === 'moved') return event.cause !== 'boost' && event.cause !== 'card';
  if (event.type === 'leftTrench') return !event.ejected;
  return event.type === 'advanced' || event.type === 'enteredTrench' || event.type === 'crashed';
}

const shipOf = (event: XWingEvent) => ('ship' in event ? event.ship : null);

const names = (event: XWingEvent, ship: string | null) =>
  shipOf(event) === ship ||
  ('target' in event && event.target === ship) ||
  (event.type === 'bombExploded' && event.caught.some((caught) => caught === ship));

export function joins(line: XWingEvent[], event: XWingEvent): boolean {
  const [first = event] = line;
  const [topic, next] = [TOPICS[first.type], TOPICS[event.type]];
  // A mine goes off in the move of the ship that hits it.
  if (event.type === 'bombExploded') return !topic && event.bomb.card === 'proximitymines';
  if (next === 'arrivals' || next === 'heldFire') return topic === next && first.side === event.side;
  if (next) return topic === next && (GATHERED.includes(next) || event.type === 'roundBegan');

  const ship = shipOf(event);
  const isSameShip = !topic && shipOf(first) === ship;
  if (event.type === 'dialRevealed') return isSameShip && !line.some(isManeuver);
  if (isManeuver(event)) return isSameShip;
  // An action may come before the dial.
  if (event.type === 'actionTaken' && !event.free) return isSameShip;
  if (topic) return topic === 'attack' || topic === 'bomb';
  // What a ship does as a phase starts is no part of the last move before it.
  return !['abilityUsed', 'dieRolled'].includes(event.type) || line.some((earlier) => names(earlier, ship));
}
