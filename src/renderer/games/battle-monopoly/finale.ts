// The winners rise over their side's own world, under fireworks and a shower of coins.
import { easeOut, within } from '../../client/tween';
import type { Art } from '../../table/art';
import { Painter, TURN, seeded } from '../../table/painter';
import { COLOURS, css } from '../../table/palette';
import { FILM, copier, type FilmFor } from '../../ui/film';
import { landscapeOf } from './art/landscapes';
import { PLAYER_COLOURS } from './colours';
import { championOf } from './posters';
import { fullNames, winnersOf } from './wording';

const WORLDS = { rebels: 'yavin', imperials: 'coruscant', draw: null } as const;
/** Where the winners' feet are, which is just above the title. */
const FLOOR = 170;
const [RAYS, COINS, ROCKETS, SPARKS] = [12, 56, 9, 22];

/** Its foot is dark, for the title to be read on. */
const stageOf = (world: (typeof WORLDS)[keyof typeof WORLDS]): Art => ({
  key: `stage|${world}`,
  ...FILM,
  isOpaque: true,
  paint(painter) {
    landscapeOf(world, FILM.width, FILM.height).paint(painter);
    const night = painter.linear(0, -450, 0, 450, '#05070c50', '#05070c20', '#05070c50', '#05070cd8', '#05070c');
    painter.box(-800, -450, FILM.width, FILM.height, 0, night);
  },
});

const COIN: Art = {
  key: 'coin',
  width: 40,
  height: 40,
  paint(painter) {
    painter.disc(0, 0, 18, painter.linear(-14, -14, 14, 14, 0xfff3c9, COLOURS.gold, 0xb07d1a), 0x7a5410, 1.5);
    painter.disc(0, 0, 13, null, 0xb07d1a, 1.2);
    painter.text('$', 0, 1, { size: 19, weight: 800, colour: 0x8a5f12 });
  },
};

function paintRays(painter: Painter, progress: number): void {
  const light = painter.radial(0, 0, 620, css(COLOURS.gold, 0.34), css(COLOURS.gold, 0));
  for (let ray = 0; ray < RAYS; ray++)
    painter.at(
      { y: -110, rotation: (ray / RAYS) * TURN + progress * 0.4, scale: easeOut(within(progress, 0, 0.5)) },
      () => painter.path('M0 0 620-44V44Z', light),
    );
}

function paintFireworks(painter: Painter, colours: number[], progress: number): void {
  const luck = seeded(5);
  for (let rocket = 0; rocket < ROCKETS; rocket++) {
    const [x, y] = [(rocket % 2 ? 1 : -1) * (300 + luck() * 400), -90 - luck() * 270];
    const burst = within(progress, 0.12 + rocket * 0.075, 0.42 + rocket * 0.075);
    if (burst === 0) continue;
    painter.at({ x, y: y + burst ** 2 * 40, alpha: (1 - burst) * 2 }, () => {
      for (let spark = 0; spark < SPARKS; spark++) {
        const reach = easeOut(burst) * (spark % 2 ? 140 : 95);
        const [across, down] = [Math.cos((spark / SPARKS) * TURN) * reach, Math.sin((spark / SPARKS) * TURN) * reach];
        painter.line(across * 0.66, down * 0.66, across, down, colours[rocket % colours.length] ?? COLOURS.gold, 3);
        painter.disc(across, down, 2.6, 0xffffff);
      }
    });
  }
}

export const filmFor: FilmFor = (result) => {
  const [isDraw, winners] = [result.winner === 'draw', winnersOf(result)];
  const room = Math.min(330, 1400 / winners.length);
  const size = Math.min(4.4, room / 68);
  const colours = [COLOURS.gold, ...winners.map((id) => PLAYER_COLOURS[id]), COLOURS.shield];
  const [copy, stage] = [copier(), stageOf(WORLDS[result.winner])];

  function paintCoins(painter: Painter, progress: number): void {
    const luck = seeded(2);
    for (let coin = 0; coin < COINS; coin++) {
      const flown = within(progress, 0.1 + luck() * 0.3, 1);
      const [x, y] = [(luck() - 0.5) * 1900 * flown, -90 - (500 + luck() * 900) * flown + 1200 * flown ** 2];
      painter.at({ x, y, rotation: coin, alpha: Math.min(flown * 10, (FLOOR - y) / 120) }, () => {
        painter.context.scale(0.25 + Math.abs(Math.cos(coin + flown * 7)) * 0.75, 1);
        copy(painter, COIN, {});
      });
    }
  }

  return {
    title: isDraw ? 'A draw' : `Victory for ${fullNames(winners)}`,
    titleAt: 0.2,
    still: 0.55,
    paint(brush, progress) {
      const painter = new Painter(brush);
      copy(painter, stage, {});
      if (!isDraw) {
        paintRays(painter, progress);
        paintFireworks(painter, colours, progress);
        paintCoins(painter, progress);
      }
      winners.forEach((id, place) => {
        const risen = easeOut(within(progress, place * 0.04, 0.25 + place * 0.04));
        // Whole pixels keep the copy sharp and quick.
        const [x, y] = [(place - (winners.length - 1) / 2) * room, FLOOR - 56 * size + 140 * (1 - risen)];
        copy(painter, championOf(id), { x: Math.round(x), y: Math.round(y), scale: size, alpha: risen * 1.5 }, size);
      });
      painter.at({ alpha: 1 - progress * 10 }, () => painter.box(-800, -450, FILM.width, FILM.height, 0, 0x05070c));
    },
  };
};
