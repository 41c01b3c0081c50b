// DF-4 and DF-7: who has initiative, and who takes which edge.
import { sum } from '@engine/statistics';
import { movedBy, type Pose } from '@shared/geometry/plane';
import { otherSide, sideName, type SeatId, type Side } from '@shared/play';
import { asteroidAt } from '@shared/x-wing/asteroids';
import { chooserAfter } from '@shared/x-wing/dogfight';
import { EDGES, type Edge } from '@shared/x-wing/mission';
import type { Table } from '@shared/x-wing/table';
import { rollFace } from '../../rules/combat/dice';
import type { FrameOf } from '../../rules/frames';
import type { Offer, Prompt } from '../../rules/prompt';
import { announce, interrupt, type Play } from '../../rules/state';

/** A side's seats take turns at what the side decides. */
export function seatFor({ seats }: Table, side: Side, turn = 0): SeatId {
  const own = seats.filter((seat) => seat.side === side);
  const seat = own[turn % own.length];
  if (!seat) throw new Error(`The ${side} have no seat.`);
  return seat.id;
}

const costOf = ({ ships, mission }: Table, side: Side) =>
  sum(ships.map((ship) => (ship.side === side ? (mission.scoring?.costs[ship.id] ?? 0) : 0)));

function chooserByRoll(play: Play): Side {
  const roll = { side: 'rebels', face: rollFace(play, 'red') } as const;
  announce(play, { type: 'initiativeRolled', ...roll, rule: 'DF-4' });
  return chooserAfter(roll);
}

export function settleInitiative(play: Play): void {
  const lead = costOf(play.table, 'imperials') - costOf(play.table, 'rebels');
  interrupt(play, {
    type: 'pickInitiative',
    side: lead === 0 ? chooserByRoll(play) : lead > 0 ? 'rebels' : 'imperials',
  });
}

export function initiativePrompt({ table }: Play, { side }: FrameOf<'pickInitiative'>): Prompt[] {
  const entries: Offer[] = [
    {
      id: 'take',
      verb: 'initiative',
      label: 'Take the initiative',
      detail: 'At equal skill you move first and fire first. You place the first asteroid',
      effects: [{ type: 'takeInitiative', side }],
    },
    {
      id: 'give',
      verb: 'initiative',
      label: `Give it to the ${sideName(otherSide(side), table.seats)}`,
      detail: 'At equal skill you move last and fire last. You pick your edge',
      effects: [{ type: 'takeInitiative', side: otherSide(side) }],
    },
  ];
  const [own, other] = [costOf(table, side), costOf(table, otherSide(side))];
  const hint =
    own === other
      ? 'The squads cost the same, and the roll went your way.'
      : `Your squad is cheaper, at ${own} points to ${other}.`;
  return [
    { seat: seatFor(table, side), kind: 'initiative', prompt: 'Who has the initiative?', rule: 'DF-4', hint, entries },
  ];
}

export function takeInitiative(play: Play, { side }: FrameOf<'takeInitiative'>): void {
  play.table.initiative = side;
  announce(play, { type: 'initiativeTaken', side, rule: 'DF-4' });
}

export const callEdge = (play: Play): void => interrupt(play, { type: 'pickEdge' });

export function edgePrompt({ table }: Play): Prompt[] {
  const entries = EDGES.map((edge): Offer => ({
    id: edge,
    verb: 'edge',
    label: `The ${edge} edge`,
    edge,
    effects: [{ type: 'takeEdge', edge }],
  }));
  const hint = 'The other side takes the opposite one. The table is then turned, so that the sides face across it.';
  return [
    {
      seat: seatFor(table, otherSide(table.initiative)),
      kind: 'edge',
      prompt: 'Which edge do you start from?',
      rule: 'DF-7',
      hint,
      entries,
    },
  ];
}

/** The turn that brings an edge to the left, for the Rebels, or to the right. */
const TURNS: Record<Side, Record<Edge, 0 | 90 | 180 | 270>> = {
  rebels: { left: 0, top: 90, right: 180, bottom: 270 },
  imperials: { right: 0, bottom: 90, left: 180, top: 270 },
};

/** The table is square, so turning it is the same as walking round it. */
export function takeEdge(play: Play, { edge }: FrameOf<'takeEdge'>): void {
  const { table } = play;
  const side = otherSide(table.initiative);
  const degrees = TURNS[side][edge];
  const half = table.map.width / 2;
  const turned = ({ x, y, heading }: Pose) =>
    movedBy({ x: half, y: half, heading: degrees }, { x: x - half, y: y - half, heading });
  table.asteroids = table.asteroids.map(({ shape, pose }) => asteroidAt(shape, turned(pose)));
  announce(play, { type: 'edgeTaken', side, edge, degrees, rule: 'DF-7' });
}
