// The last of the trench, seen from behind the ship that takes the shot.
import { easeInOut, mix, within } from '../../../client/tween';
import type { Art } from '../../../table/art';
import { enginesOf, modelOf } from '../../../table/models';
import { TURN, type Corner } from '../../../table/painter';
import { COLOURS, css } from '../../../table/palette';
import { flashArt } from '../scene/combat/light-art';
import { CUES } from '../timing';
import { SCREEN, type Reel } from './reel';
import { skyArt } from './space';
import { FLOOR, HORIZON, paintWalls, seen } from './walls';

const BAYS_FLOWN = 13;
const SHIP_SCALE = 10;
/** How much a model is shortened, seen from behind and above. */
const FORESHORTENING = 0.46;
/** Where each of the pursuers' bolts passes, beside and above the ship. */
const FLAK: Corner[] = [
  [-330, 40],
  [310, 250],
  [-250, 290],
  [380, -20],
];

/** Darker copies under the model give it a thickness. */
function fromAstern(chassis: string): Art {
  const model = modelOf(chassis);
  return {
    key: `astern|${chassis}`,
    width: model.width,
    height: model.height * 0.7,
    paint(painter) {
      const copy = (y: number) =>
        painter.at({ y }, () => {
          painter.context.scale(1, FORESHORTENING);
          painter.at({ rotation: -TURN / 4 }, () => model.paint(painter));
        });
      [1.5, 1, 0.5].forEach(copy);
      painter.with({ globalCompositeOperation: 'source-atop' }, () => painter.disc(0, 0, model.width, '#10141db0'));
      copy(0);
      for (const [along, across] of enginesOf(chassis)) {
        const y = 0.8 - along * FORESHORTENING;
        painter.disc(across, y, 1.7, painter.radial(across, y, 1.7, 0xffffff, 0xffc9b0, 0xff6a5c), 0x2a3140, 0.4);
        painter.glow(across, y, 6, 0xff6a5c);
      }
    },
  };
}

function paintPort(reel: Reel, depth: number, heat: number): void {
  const [{ painter }, [x, y]] = [reel, seen(0, FLOOR - 30, depth)];
  painter.at({ x, y, scale: 1 / depth }, () => {
    painter.oval(0, 16, 270, 92, 0x10141d);
    painter.oval(0, 0, 270, 88, painter.linear(-270, -88, 270, 88, 0x97a3b8, 0x3a4456));
    painter.oval(0, 0, 225, 72, 0x232a38, COLOURS.port, 9);
    painter.oval(0, 2, 165, 52, painter.linear(0, -50, 0, 54, 0x7a2462, 0x05070c, 0x05070c), css(COLOURS.port, 0.6), 4);
    reel.glow(COLOURS.port, 0, 0, 340, 0.3);
    reel.round(flashArt(COLOURS.port), 0, -10, 420 * heat, heat);
  });
}

/** A streak of light between two points, which is wider at the nearer. */
function paintStreak({ painter }: Reel, [x1, y1]: Corner, [x2, y2]: Corner, colour: number, width: number): void {
  painter.with({ lineCap: 'round' }, () => {
    painter.line(x1, y1, x2, y2, css(colour, 0.25), width * 2.6);
    painter.line(x1, y1, x2, y2, css(colour, 0.85), width);
    painter.line(x1, y1, x2, y2, 0xffffff, width * 0.35);
  });
}

function paintTorpedoes(reel: Reel, shot: number, portDepth: number): void {
  for (const side of shot > 0 && shot < 1 ? [-1, 1] : []) {
    const at = (share: number) =>
      seen(
        side * 210 * (1 - share ** 3),
        mix(150, FLOOR - 30, share ** 6),
        mix(1, portDepth, Math.max(0, share) ** 1.6),
      );
    paintStreak(reel, at(Math.max(0, shot - 0.2)), at(shot), COLOURS.port, mix(9, 4, shot));
    reel.round(flashArt(COLOURS.port), ...at(shot), mix(95, 40, shot));
  }
}

export function paintTrench(reel: Reel, progress: number, chassis = 'xwing'): void {
  const flown = (progress / CUES.home) * BAYS_FLOWN;
  // The port is kept in sight for longer than the walls' speed would allow.
  const portDepth = mix(6.5, 0.9, progress / CUES.home);
  const climb = within(progress, CUES.enter + 0.01, CUES.home) ** 2;
  const sway = Math.sin(progress * 30) * (1 - 0.8 * easeInOut(within(progress, 0, CUES.fire)));
  // No sky shows below the horizon, and a flat colour is quicker to put behind the seams.
  reel.painter.box(SCREEN.x, HORIZON, SCREEN.width, SCREEN.height, 0, 0x1c2433);
  reel.painter.clipped(
    () => reel.painter.box(SCREEN.x, SCREEN.y, SCREEN.width, HORIZON - SCREEN.y, 0, null),
    () => {
      reel.put(skyArt, {});
      reel.glow(0x3c6cc8, 0, HORIZON, 200, 0.55);
    },
  );
  paintWalls(reel, flown);
  paintPort(reel, portDepth, Math.sin(within(progress, CUES.enter - 0.015, CUES.home + 0.02) * Math.PI));
  FLAK.forEach(([x, y], bolt) => {
    const depth = 0.5 + ((progress * 13 + bolt * 0.27) % 1) ** 2 * 9;
    paintStreak(reel, seen(x, y, depth), seen(x, y, depth * 1.35), 0x35f06a, 11 / depth);
  });
  paintTorpedoes(reel, within(progress, CUES.fire, CUES.enter), portDepth);

  const ship = { x: sway * 60 + climb * 300, y: 285 - climb * 900, rotation: sway * 0.14 + climb * 0.7 };
  reel.put(fromAstern(chassis), { ...ship, scale: SHIP_SCALE * (1 - climb * 0.4) }, SHIP_SCALE);
}
