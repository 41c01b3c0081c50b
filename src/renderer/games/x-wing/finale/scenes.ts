// The three ways that a run at the port can end, each from its first picture to its last.
import type { Side } from '@shared/play';
import { easeOut, mix, within } from '../../../client/tween';
import { TURN } from '../../../table/painter';
import { COLOURS, css } from '../../../table/palette';
import { between } from '../../../table/pen';
import { flashArt } from '../scene/combat/light-art';
import { CUES, YAVIN_CUES } from '../timing';
import { paintBlast, paintCracks } from './blast';
import type { Reel } from './reel';
import { DISH, HULL, MOON, STATION, moonArt, paintFlight, skyArt, stationArt } from './space';
import { paintTrench } from './trench';

const FADE = 0.025;
const BEAM = 0x35f06a;

function paintSpace(reel: Reel, radius: number, alphas = { station: 1, moon: 1 }): void {
  reel.put(skyArt, {});
  reel.put(moonArt, { ...MOON, alpha: alphas.moon });
  reel.put(stationArt, { ...STATION, scale: radius / HULL, alpha: alphas.station });
}

export function paintRunHome(reel: Reel, progress: number, ships: string[]): void {
  if (progress < CUES.home) paintTrench(reel, progress, ships[0]);
  else {
    const [fled, blast] = [within(progress, CUES.home, CUES.blast), within(progress, CUES.blast, 1)];
    const [radius, alpha] = [mix(HULL, 190, easeOut(fled)), 1 - blast * 12];
    paintSpace(reel, radius, { station: alpha, moon: 1 });
    reel.painter.at({ ...STATION, scale: radius, alpha }, () => paintCracks(reel, within(fled, 0.35, 1)));
    if (blast > 0) reel.painter.at(STATION, () => paintBlast(reel, blast));
    paintFlight(reel, ships, COLOURS.rebels, within(progress, CUES.home, CUES.blast + 0.08));
  }
  // Each scene comes out of the dark, so that no cut is sudden.
  reel.cover(COLOURS.ink, 1 - Math.min(progress, Math.abs(progress - CUES.home)) / FADE);
}

/** Whoever conceded is seen to give way: the station draws nearer, or falls back. */
export function paintFlyPast(reel: Reel, progress: number, ships: string[], winner: Side): void {
  paintSpace(reel, mix(220, winner === 'imperials' ? HULL : 110, easeOut(progress)));
  paintFlight(reel, ships, COLOURS[winner], progress);
  reel.cover(COLOURS.ink, 1 - progress * 10);
}

/** Beams from the dish's rim meet in front of it, and go on as one. */
function paintBeam(reel: Reel, charge: number, reach: number): void {
  const { painter } = reel;
  const dish = { x: STATION.x + DISH.x * HULL, y: STATION.y + DISH.y * HULL };
  const focus = between(dish, MOON, 0.3);
  const ray = (from: typeof dish, to: typeof dish, width: number) => {
    painter.line(from.x, from.y, to.x, to.y, css(BEAM, 0.22), width * 3.4);
    painter.line(from.x, from.y, to.x, to.y, css(BEAM, 0.8), width * 1.4);
    painter.line(from.x, from.y, to.x, to.y, 0xf0fff4, width * 0.5);
  };
  reel.glow(BEAM, dish.x, dish.y, 130, charge * 0.5);
  for (let feeder = 0; feeder < 8; feeder++) {
    const [angle, radius] = [(feeder * TURN) / 8, DISH.radius * HULL * 0.92];
    const rim = { x: dish.x + Math.cos(angle) * radius, y: dish.y + Math.sin(angle) * radius };
    ray(rim, between(rim, focus, within(charge, feeder * 0.05, feeder * 0.05 + 0.4)), 2.5);
  }
  if (reach > 0) ray(focus, between(focus, MOON, reach), 9);
  reel.round(flashArt(BEAM), focus.x, focus.y, within(charge, 0.4, 1) * 90);
}

export function paintYavinsEnd(reel: Reel, progress: number, ships: string[]): void {
  const { charge, fire, blast: struck } = YAVIN_CUES;
  const blast = within(progress, struck, 1.15);
  paintSpace(reel, HULL, { station: 1, moon: 1 - blast * 12 });
  if (blast > 0) reel.painter.at({ ...MOON, scale: 0.5 }, () => paintBlast(reel, blast));
  reel.painter.at({ alpha: within(progress, struck + 0.26, struck + 0.12) }, () =>
    paintBeam(reel, within(progress, charge, fire), within(progress, fire, struck)),
  );
  paintFlight(reel, ships, COLOURS.imperials, within(progress, 0, struck + 0.1));
  reel.cover(COLOURS.ink, 1 - progress * 12);
}
