import { randomBelow, type Chance } from '@engine/chance';
import { sum } from '@engine/statistics';
import type { Advice } from '@shared/play';
import { PLACE, type XWingDecision } from '@shared/x-wing/decision';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { Placement } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { arrange } from '../../rules/deployment/formations';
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
  const front = {
    x: Math.min(imperialLine, rebelLine + TUNING.patrolGap + jitter()),
    y: (mean + trench.laneY.middle) / 2 + jitter() / 2,
    heading: 180,
  };
  return arrange(view, ships, 'patrol', { id: PLACE, label: '', front });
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
