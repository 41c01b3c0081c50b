import type { Result, Side } from '@shared/play';
import { Painter } from '../../../table/painter';
import { copier, type Film } from '../../../ui/film';
import { shownLog, shownUpdate } from '../state';
import { CUES, finaleOf } from '../timing';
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

export function filmFor(result: Result): Film {
  const finale = finaleOf(result);
  const side = finale === 'held' ? 'imperials' : 'rebels';
  const ships = survivors(side);
  if (finale === 'destroyed')
    return filmOf('The Death Star is destroyed', CUES.title, 0.68, (reel, at) => paintRunHome(reel, at, ships));
  const title = finale === 'held' ? 'The Death Star stands' : 'The Empire withdraws';
  if (result.ending === 'conceded') return filmOf(title, 0.2, 0.58, (reel, at) => paintFlyPast(reel, at, ships, side));
  return filmOf(title, 0.2, 0.6, (reel, at) => paintYavinsEnd(reel, at, ships));
}
