// Property Combat: two fleets that face each other, fire and take their losses.
import type { Muster, Musters } from '@shared/battle-monopoly/aids';
import { sideOf } from '@shared/battle-monopoly/characters';
import type { Fleet } from '@shared/battle-monopoly/events';
import type { Force } from '@shared/battle-monopoly/table';
import type { Point } from '@shared/geometry/plane';
import { easeOut, within } from '../../../client/tween';
import type { Art } from '../../../table/art';
import { modelOf } from '../../../table/models';
import { COLOURS } from '../../../table/palette';
import { between } from '../../../table/pen';
import { unitShip } from '../art/ships';
import { portraitOf } from '../art/portraits';
import { PLAYER_COLOURS } from '../colours';
import type { MonopolyUpdate } from '../state';
import { CUES } from '../timing';
import { askedIn, type ActOf } from './act';
import { throwDice } from './dice';
import { SPARKS, boltOf, explode } from './effects';
import { SET, type Put } from './set';

const MOST_DRAWN: Force = { fighters: 15, capitals: 3 };
const LINE = { y: 168, height: 114 };
const BOLTS = 14;

export type Fleets = Record<'attack' | 'defence', Muster | Fleet>;

/** At the call for support, the fleets as they will next fight. Otherwise as they last did. */
export function fleetsIn(
  { began, events }: ActOf<'battle'>,
  update: MonopolyUpdate,
  supported: Musters | null,
): Fleets {
  const ahead = askedIn(update)?.kind === 'support' ? (supported ?? update.aids.battle) : null;
  return ahead ?? events.findLast((event) => event.type === 'exchanged') ?? began.sides;
}

interface Station extends Point {
  unit: keyof Force;
  size: number;
  isLost: boolean;
}

/** Fighters lead in a wedge, with the capital ships behind. `x` is the distance from the middle of the set. */
export function formationOf(force: Force, lost?: Force): Station[] {
  const rows = force.fighters > (force.capitals > 0 ? 4 : 8) ? 3 : 2;
  const columns = Math.ceil(Math.min(force.fighters, MOST_DRAWN.fighters) / rows);
  const step = Math.min(70, (force.capitals > 0 ? 130 : 220) / Math.max(1, columns));
  return (['capitals', 'fighters'] as const).flatMap((unit) => {
    const drawn = Math.min(force[unit], MOST_DRAWN[unit]);
    const survivors = force[unit] - (lost?.[unit] ?? 0);
    return Array.from({ length: drawn }, (_, index): Station => {
      // Those in front fall first, and a fleet too large to draw keeps its ranks full while it can.
      const isLost = drawn - index > survivors;
      if (unit === 'capitals') {
        const y = LINE.y + (index - (drawn - 1) / 2) * 42;
        return { unit, isLost, x: 100 + columns * step + (index % 2 ? -12 : 12), y, size: drawn > 1 ? 88 : 116 };
      }
      const column = Math.floor(index / rows);
      const rank = (index % rows) - (Math.min(rows, drawn - column * rows) - 1) / 2;
      const size = Math.min(rows > 2 ? 54 : 82, step * 1.35);
      return {
        unit,
        isLost,
        x: 66 + column * step + Math.abs(rank) * 14,
        y: LINE.y + (rank * LINE.height) / rows,
        size,
      };
    });
  });
}

const LOST: Art = {
  key: 'stage-lost',
  width: 20,
  height: 20,
  paint: (painter) => painter.path('M-7-7 7 7M7-7-7 7', null, COLOURS.danger, 3),
};

function drawFleet(put: Put, fleet: Muster | Fleet, facing: number, arrived: number, progress: number): Point[] {
  const { player, areMercs } = fleet;
  const fought = 'roll' in fleet ? fleet : null;
  const stations = formationOf('roll' in fleet ? fleet.before : fleet.force, fought?.lost);
  const from = (x: number) => SET.width / 2 - facing * x;
  put(portraitOf(player), { x: from(274), y: 70, scale: 0.5 });
  const faces = 'roll' in fleet ? fleet.roll.faces : fleet.dice.map(() => 0);
  const size = Math.min(32, 150 / faces.length);
  const row = { x: from(296 - faces.length * size * 0.63), y: 247 };
  throwDice(put, faces, row, size, fought ? progress / CUES.exchanged.landed : 1, facing);
  const spots = stations.map(({ unit, size, isLost, x, y }, index) => {
    const ship = modelOf(unitShip(player, unit, areMercs), PLAYER_COLOURS[player]);
    const at = { x: from(x + (1 - easeOut(arrived)) * 60), y };
    const hit = CUES.exchanged.losses + (index % 5) * 0.03;
    const age = isLost ? within(progress, hit, hit + 0.26) : 0;
    const alpha = age > 0.2 ? 0.22 : arrived * 3;
    put(ship, { ...at, scale: size / ship.width, rotation: facing < 0 ? Math.PI : 0, alpha });
    if (age > 0.6) put(LOST, at);
    explode(put, at, age, size / 60);
    return at;
  });
  // With no ships, it is the ground that fires and is fired on.
  return spots.length > 0 ? spots : [{ x: from(150), y: LINE.y + 40 }];
}

export function drawBattle(put: Put, { attack, defence }: Fleets, arrived: number, progress: number): void {
  const fleets = [drawFleet(put, attack, 1, arrived, progress), drawFleet(put, defence, -1, arrived, progress)];
  const { firing, losses } = CUES.exchanged;
  for (let bolt = 0; bolt < BOLTS && progress < 1; bolt++) {
    const [own = [], other = []] = bolt % 2 ? fleets.toReversed() : fleets;
    const [from, to] = [own[(bolt >> 1) % own.length], other[(bolt * 3 + 1) % other.length]];
    const fired = firing + (bolt / BOLTS) * (losses - firing - 0.06);
    const share = (progress - fired) / 0.09;
    if (!from || !to || share <= 0 || share >= 1.6) continue;
    const colour = sideOf((bolt % 2 ? defence : attack).player) === 'rebels' ? 0xff3428 : 0x3cf070;
    if (share < 1)
      put(boltOf(colour), { ...between(from, to, share), rotation: Math.atan2(to.y - from.y, to.x - from.x) });
    else put(SPARKS, { ...to, scale: 0.4, alpha: (1.6 - share) * 2 });
  }
}
