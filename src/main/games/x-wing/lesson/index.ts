import type { Lesson } from '@engine/game';
import type { Dice } from '@engine/lesson';
import type { Pose } from '@shared/geometry/plane';
import { defaultSetup } from '@shared/x-wing/setup';
import type { Dial, ShipId } from '@shared/x-wing/table';
import type { Types } from '../rules/state';
import { openingPlay } from '../scenarios/trench-run/setup/opening';
import { start } from '../stepping';
import { LUKE, PAGES, PATROL, TURRET, VADER } from './pages';

const setup = defaultSetup(2, 2);

/** Vader has no pose, since he arrives in round 2. */
const CAST: Record<ShipId, { seat: string; pose: Pose | null; upgrades: string[] }> = {
  luke: { seat: LUKE, pose: { x: 890, y: 450, heading: 180 }, upgrades: ['protontorpedoes'] },
  backstabber: { seat: PATROL, pose: { x: 1250, y: 490, heading: 180 }, upgrades: [] },
  vader: { seat: VADER, pose: null, upgrades: [] },
};

/** Three ships, the trench's turrets and one on the surface. */
function opening(dice: Dice) {
  const play = openingPlay(setup, 1);
  const { table } = play;
  play.secrets.chance.script = dice;
  table.seats = table.seats.filter(({ id }) => [LUKE, PATROL, VADER].includes(id));
  table.ships = table.ships
    .filter(({ id }) => id in CAST)
    .map((ship, place) => ({
      ...ship,
      ...CAST[ship.id],
      number: place + 1,
      area: CAST[ship.id]?.pose ? 'surface' : 'reserve',
    }));
  table.turrets = table.turrets.filter(({ id, area }) => area === 'trench' || id === TURRET);
  return start(play);
}

export const lesson: Lesson<Types> = {
  setup,
  learner: LUKE,
  opening,
  pages: PAGES,
  narrowAids(aids, wanted, why) {
    const { dials = {} } = (wanted?.payload ?? {}) as { dials?: Record<ShipId, Dial> };
    const narrowed = Object.entries(aids.dials).map(([ship, previews]) => [
      ship,
      previews.map((preview) =>
        preview.dial === dials[ship] ? preview : { ...preview, barred: preview.barred ?? why },
      ),
    ]);
    return { ...aids, dials: Object.fromEntries(narrowed) };
  },
};
