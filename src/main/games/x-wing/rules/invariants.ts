import { overlaps } from '@shared/geometry/square';
import { SIDES, type Side } from '@shared/play';
import { lastRound } from '@shared/x-wing/mission';
import type { Ship } from '@shared/x-wing/table';
import { groundViolations, hooksFor } from '../scenarios/hooks';
import { bombsOn, shipsCaughtBy } from './actions/bomb-reach';
import { isStuck } from './asteroids/overlap';
import { BLANK_CARD, cardsBeingDealt, fullDeck } from './damage/damage-deck';
import { isOnTable, obstacles, piece } from './pieces';
import type { Play } from './state';
import { maxShieldsOf } from './stats';

function surfaceViolations({ table }: Play): string[] {
  const bases = obstacles(table);
  return bases.flatMap((base, index) => [
    ...(isOnTable(table, base) ? [] : [`${base.id} is off the table.`]),
    ...bases.slice(index + 1).flatMap((other) => (overlaps(base, other) ? [`${base.id} overlaps ${other.id}.`] : [])),
  ]);
}

function mineViolations({ table, stack }: Play): string[] {
  if (stack[0]?.type === 'pickMineVictim') return [];
  const mines = bombsOn(table, 'proximitymines');
  return mines.flatMap((mine) =>
    shipsCaughtBy(table, mine).map(({ id }) => `${id} is on a mine that has not gone off.`),
  );
}

function deckViolations(play: Play, side: Side): string[] {
  const { table, secrets } = play;
  const ships = table.ships.filter((ship) => ship.side === side);
  const cards = [
    ...secrets.decks[side].draw,
    ...secrets.decks[side].discards,
    ...ships.flatMap((ship) => [...(secrets.faceDown[ship.id] ?? []), ...ship.faceUp.map((dealt) => dealt.card)]),
    ...cardsBeingDealt(play, side),
  ].filter((card) => card !== BLANK_CARD);
  return cards.sort().join() === fullDeck().sort().join() ? [] : [`A damage card of the ${side} is lost or doubled.`];
}

function isConsistent({ secrets, table }: Play, ship: Ship): boolean {
  return (
    (ship.area === 'surface') === (ship.pose !== null) &&
    ship.faceDown === (secrets.faceDown[ship.id]?.length ?? 0) &&
    ship.shields >= 0 &&
    ship.shields <= maxShieldsOf(ship) &&
    ship.touching.every((id) => piece(table, id).touching.includes(ship.id))
  );
}

/** SC-4. */
function escapeViolations({ table }: Play): string[] {
  const mayLeave = table.mission.objectives.flatMap((objective) => (objective.type === 'leave' ? objective.ships : []));
  const isClear = ({ id, locks }: Ship) => locks.length === 0 && !table.ships.some((ship) => ship.locks.includes(id));
  const strays = table.ships.filter(
    (ship) => ship.area === 'escaped' && !(mayLeave.includes(ship.id) && isClear(ship)),
  );
  return strays.map(({ id }) => `${id} cannot have got away.`);
}

function asteroidViolations({ table, flight }: Play): string[] {
  const { asteroids, attack } = table;
  const attacker = attack?.span && piece(table, attack.attacker);
  return [
    ...(attacker && isStuck(table, attacker) ? [`${attacker.id} is attacking from an asteroid.`] : []),
    ...(flight?.struck.some((place) => place >= asteroids.length) ? ['An asteroid that was struck is not there.'] : []),
  ];
}

/** What must hold at every decision. */
export function violations(play: Play): string[] {
  return [
    ...surfaceViolations(play),
    ...asteroidViolations(play),
    ...escapeViolations(play),
    ...groundViolations(play.table),
    ...(hooksFor(play.table).violations?.(play.table) ?? []),
    ...(play.result ? [] : mineViolations(play)),
    ...SIDES.flatMap((side) => deckViolations(play, side)),
    ...play.table.ships.flatMap((ship) => (isConsistent(play, ship) ? [] : [`${ship.id} is in an impossible state.`])),
    ...(play.table.round > lastRound(play.table) ? [`The game reached round ${play.table.round}.`] : []),
  ];
}
