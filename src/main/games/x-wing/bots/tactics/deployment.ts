import { randomBelow, type Chance } from '@engine/chance';
import { sum } from '@engine/statistics';
import type { Advice } from '@shared/play';
import { PLACE, type XWingDecision } from '@shared/x-wing/decision';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { Placement } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { bearingTo, clamp, movedBy } from '@shared/geometry/plane';
import { BASE_SIZE, type Ship } from '@shared/x-wing/table';
import { poseOf } from '../../rules/pieces';
import { arrange, fill, regionsOf } from '../../rules/deployment/formations';
import { PACKED } from '../../rules/deployment/line-ups';
import { piece, shipsInPlay } from '../../rules/pieces';
import { landsOnMine } from '../bombs';
import { deploy as usualDeployment } from '../deployment';
import { TUNING } from './tuning';

/** The patrol's line varies by up to this many millimetres, so that no one opening answers it. */
const JITTER = 45;

const PACKED_REASON = 'A roomier line-up would leave a ship off the table.';
const ROOM_REASON = 'It is the best of the places that have room.';

const byHand = (placements: Placement[], reason: string): Advice => ({
  option: PLACE,
  payload: { placements: placements.map(({ ship, pose }) => ({ ship, pose: { ...pose } })) },
  label: 'Deploy as shown',
  reason,
});

/** The patrol sets up after the Rebels, so it can face them wherever they are. */
function patrolLine(view: View, { options }: XWingDecision, chance: Chance): Placement[] {
  const ships = options[0]?.placements?.map(({ ship }) => piece(view, ship)) ?? [];
  const { rebelLine, imperialLine, height } = view.map;
  const trench = trenchOf(view.map);
  const across = shipsInPlay(view).flatMap(({ side, pose }) => (side === 'rebels' && pose ? [pose.y] : []));
  const mean = across.length > 0 ? sum(across) / across.length : height / 2;
  const jitter = () => randomBelow(chance, 2 * JITTER + 1) - JITTER;
  if (TUNING.marking) {
    const runners = view.ships.filter((ship) => ship.pose && ship.torpedoes > 0).sort((a, b) => a.skill - b.skill || poseOf(b).x - poseOf(a).x);
    const inOrder = ships.toSorted((a, b) => a.skill - b.skill);
    const spots = function* (ship: Ship) {
      const place = inOrder.indexOf(ship);
      const mark = runners[place % runners.length];
      const at = mark ? poseOf(mark) : { x: 0, y: height / 2, heading: 0 };
      const gap = rebelLine - at.x + TUNING.patrolGap - 20 + jitter() / 2;
      for (let further = 0; further < 600; further += 25) yield movedBy(at, { x: gap + further, y: 0, heading: TUNING.patrolHeading });
    };
    return fill(view, inOrder, regionsOf(view.map, 'patrol'), spots);
  }
  const front = {
    x: Math.min(imperialLine, rebelLine + TUNING.patrolGap + jitter()),
    y: (mean + trench.laneY.middle) / 2 + jitter() / 2,
    heading: TUNING.patrolHeading,
  };
  return arrange(view, ships, 'patrol', { id: PLACE, label: '', front });
}

/** Spread along the line, so that no one patrol can block them all. Low skills have the shortest way, as they lead. */
function runnersLine(view: View, { options }: XWingDecision, chance: Chance): Placement[] {
  const ships = options[0]?.placements?.map(({ ship }) => piece(view, ship)) ?? [];
  const [{ rebelLine }, { startX, laneY }] = [view.map, trenchOf(view.map)];
  const all = view.ships.filter(({ side, seat }) => side === 'rebels' && view.seats.some(({ id, station }) => id === seat && station === 'rebelLine'))
    .sort((a, b) => Number(b.torpedoes > 0) - Number(a.torpedoes > 0) || a.skill - b.skill);
  const spots = function* (ship: Ship) {
    const place = all.findIndex(({ id }) => id === ship.id);
    const aside = (place % 2 === 0 ? 1 : -1) * (Math.floor(place / 2) + 0.5) * TUNING.spread * Math.min(1, 8 / all.length);
    const [x, y] = [rebelLine - BASE_SIZE[ship.base] * Math.SQRT1_2, laneY.middle + aside + randomBelow(chance, 11) - 5];
    const heading = TUNING.aimed * bearingTo({ x, y, heading: 0 }, { x: startX + 60, y: laneY.middle + clamp(aside, -50, 50) });
    for (let back = 0; back < rebelLine; back += 10) yield { x: x - back, y, heading };
  };
  return fill(view, ships, regionsOf(view.map, 'rebelLine'), spots);
}

export function deploy(view: View, decision: XWingDecision, chance: Chance): Advice {
  if (!isRunAtPort(view)) {
    const move = usualDeployment(view, decision, chance);
    return { reason: move.option === PACKED ? PACKED_REASON : ROOM_REASON, ...move };
  }
  const station = view.seats.find(({ id }) => id === decision.seat)?.station;
  const offered = (wanted: string) =>
    decision.options.some((option) => option.id === wanted && !landsOnMine(view, option));
  // A lone Imperial seat places the rest of its squad behind its own line (TR-44).
  const isPatrol = decision.regions?.[0]?.minX === view.map.rebelLine;
  if (isPatrol && view.side === 'imperials' && view.round === 1 && decision.forms.length > 0) {
    return byHand(
      patrolLine(view, decision, chance),
      'From here the patrol meets the Rebels early in their approach.',
    );
  }
  if (station === 'rebelLine' && TUNING.spread) return byHand(runnersLine(view, decision, chance), 'x.');
  if (station === 'eitherLine' && TUNING.hanLine) return { option: 'imperial-line', reason: '' };
  if (station === 'eitherLine' && view.side === 'rebels' && offered('rebel-line')) {
    return {
      option: 'rebel-line',
      reason: 'From this end it can follow the last wave and shoot its pursuers.',
    };
  }
  if (station !== 'rebelLine' && offered('centre')) {
    return { option: 'centre', reason: 'In line with the trench is the quickest way to meet a run.' };
  }
  const move = usualDeployment(view, decision, chance);
  if (move.option === PACKED) return { ...move, reason: PACKED_REASON };
  if (move.option !== PLACE) return { ...move, reason: ROOM_REASON };
  const reason = 'Torpedoes get the straight run at the trench, with low skills in front since they move first.';
  return { ...move, label: 'Deploy as shown', reason };
}
