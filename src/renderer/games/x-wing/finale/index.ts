import { sideName, type Result, type Side } from '@shared/play';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { View } from '@shared/x-wing/view';
import { Painter } from '../../../table/painter';
import { copier, type Film } from '../../../ui/film';
import { trimOf } from '../art';
import { shownLog, shownUpdate } from '../state';
import { CUES, finaleOf } from '../timing';
import { paintField, type Field } from './field';
import { Reel } from './reel';
import { paintFlyPast, paintRunHome, paintYavinsEnd } from './scenes';

/** The kinds of the side's ships that are still flying, led by the last to fire. */
function survivors(side: Side): string[] {
  const leader = shownLog().findLast((event) => 'attack' in event)?.attack.attacker;
  return (shownUpdate()?.view.ships ?? [])
    .filter((ship) => ship.side === side && ship.area !== 'destroyed')
    .toSorted((one, other) => Number(other.id === leader) - Number(one.id === leader))
    .map((ship) => ship.chassis);
}

function filmOf(title: string, titleAt: number, still: number, paint: (reel: Reel, progress: number) => void): Film {
  const copy = copier();
  return { title, titleAt, still, paint: (brush, progress) => paint(new Reel(new Painter(brush), copy), progress) };
}

function titleOf({ mission: { challenge }, seats }: View, { winner, ending }: Result): string {
  if (winner === 'draw') return 'Neither side prevails';
  if (challenge) return winner === challenge.side ? 'Mission accomplished' : 'Mission failed';
  const deeds: Record<string, string> = {
    lastFlying: 'hold the field',
    conceded: 'hold the field',
    onPoints: 'win on points',
    roundsHeld: 'hold out',
  };
  return `The ${sideName(winner, seats)} ${deeds[ending] ?? 'prevail'}`;
}

function fieldOf({ ships, seats, map, asteroids }: View, { winner }: Result): Field {
  const flying = ships.filter(({ side, area }) => area !== 'destroyed' && (winner === 'draw' || side === winner));
  return {
    ships: flying.map((ship) => ({ ...ship, trim: trimOf(seats, ship), isLarge: ship.base === 'large' })),
    isDrawn: winner === 'draw',
    hasStation: map.trench !== undefined,
    hasAsteroids: asteroids.length > 0,
  };
}

export function filmFor(result: Result): Film {
  const [finale, view] = [finaleOf(result), shownUpdate()?.view];
  if (view && (finale === 'decided' || !isRunAtPort(view))) {
    const field = fieldOf(view, result);
    return filmOf(titleOf(view, result), 0.2, 0.6, (reel, at) => paintField(reel, at, field));
  }
  const side = finale === 'held' ? 'imperials' : 'rebels';
  const ships = survivors(side);
  if (finale === 'destroyed')
    return filmOf('The Death Star is destroyed', CUES.title, 0.68, (reel, at) => paintRunHome(reel, at, ships));
  const title = finale === 'held' ? 'The Death Star stands' : 'The Empire withdraws';
  if (result.ending === 'conceded') return filmOf(title, 0.2, 0.58, (reel, at) => paintFlyPast(reel, at, ships, side));
  return filmOf(title, 0.2, 0.6, (reel, at) => paintYavinsEnd(reel, at, ships));
}
