import { fillScreen, placed, type Brush, type Film, type FilmFor } from '../../../shell/ending/film';
import { easeOut, mix, within } from '../../../table/tween';
import { paintBlast } from './blast';
import { CUES, endingOf } from './ending';
import { STATION, paintFlight, paintSky, paintStation } from './space';
import { paintTrench } from './trench';

const REBELS = ['xwing', 'xwing', 'ywing', 'yt1300'];
const IMPERIALS = ['tieadvanced', 'tiefighter', 'tiefighter', 'tiefighter'];
const FADE = 0.025;

function paintRunHome(brush: Brush, progress: number): void {
  const [fled, blast] = [within(progress, CUES.home, CUES.blast), within(progress, CUES.blast, 1)];
  paintSky(brush);
  placed(brush, { ...STATION, scale: mix(290, 170, easeOut(fled)), alpha: 1 - blast * 12 }, () =>
    paintStation(brush, within(fled, 0.3, 1)),
  );
  if (blast > 0) placed(brush, STATION, () => paintBlast(brush, blast));
  paintFlight(brush, REBELS, '#ff8a4c', within(progress, CUES.home, CUES.blast + 0.08));
}

const destroyed: Film = {
  title: 'The Death Star is destroyed',
  titleAt: CUES.title,
  still: 0.68,
  paint(brush, progress) {
    (progress < CUES.home ? paintTrench : paintRunHome)(brush, progress);
    // Each scene comes out of the dark, so that no cut is sudden.
    fillScreen(brush, '#05070c', 1 - Math.min(progress, Math.abs(progress - CUES.home)) / FADE);
  },
};

const flyPast = (title: string, ships: string[], exhaust: string, [from, to]: [number, number]): Film => ({
  title,
  titleAt: 0.2,
  still: 0.58,
  paint(brush, progress) {
    paintSky(brush);
    placed(brush, { ...STATION, scale: mix(from, to, easeOut(progress)) }, () => paintStation(brush));
    paintFlight(brush, ships, exhaust, progress);
    fillScreen(brush, '#05070c', 1 - progress * 10);
  },
});

const FILMS = {
  destroyed,
  held: flyPast('The Death Star stands', IMPERIALS, '#5cb2ff', [190, 250]),
  conceded: flyPast('The Empire withdraws', REBELS, '#ff8a4c', [190, 90]),
};

export const filmFor: FilmFor = (result) => FILMS[endingOf(result)];
