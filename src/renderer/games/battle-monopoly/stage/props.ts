// What stands on the stage.
import type { Art } from '../../../table/art';
import { TURN } from '../../../table/painter';
import { COLOURS, blend, css } from '../../../table/palette';
import { bustOf } from '../art/portraits/foes';

export const plinthOf = (colour: number): Art => ({
  key: `plinth|${colour}`,
  width: 100,
  height: 40,
  paint(painter) {
    painter.oval(4, 8, 45, 11, '#00000070');
    painter.oval(0, 4, 40, 10, blend(colour, COLOURS.ink, 0.6));
    painter.oval(0, 0, 40, 10, painter.linear(-40, -10, 40, 10, 0x4a5468, 0x141a26), colour, 1.6);
    painter.oval(3, 0, 26, 5, '#00000060');
  },
});

/** Light from above, so that a dark figure stands out of dark scenery. */
export const spotlightOf = (colour: number): Art => ({
  key: `spotlight|${colour}`,
  width: 110,
  height: 150,
  paint(painter) {
    const pale = blend(colour, 0xffffff, 0.45);
    const beam = painter.linear(0, -75, 0, 75, css(pale, 0), css(pale, 0.06), css(pale, 0.08));
    for (const foot of [54, 49, 44, 39])
      painter.path(`M${30 - foot} -75H${foot - 30}L${foot} 60Q0 86 ${-foot} 60Z`, beam);
  },
});

export const BARS: Art = {
  key: 'stage-bars',
  width: 96,
  height: 132,
  paint(painter) {
    for (let x = -40; x <= 40; x += 16)
      painter.box(x - 1.6, -62, 3.2, 124, 0, painter.linear(x - 1.6, 0, x + 1.6, 0, 0xe4eaf4, 0x7c879c, 0x262c3a));
    for (const y of [-65, 57]) {
      painter.box(-47, y, 94, 8, 2, painter.linear(0, y, 0, y + 8, 0x8c98ae, 0x262c3a), 0x0b0f16, 0.6);
      for (let x = -32; x <= 32; x += 16) painter.disc(x, y + 4, 1.3, COLOURS.danger);
    }
  },
};

export const CARBONITE: Art = {
  key: 'stage-carbonite',
  width: 80,
  height: 130,
  paint(painter) {
    painter.box(-37, -62, 74, 124, 3, painter.linear(-37, -62, 37, 62, '#a8b0bcb8', '#3c424ed8'), 0x2a303c, 5);
    for (const y of [-40, -14, 12, 38]) painter.box(35, y, 3, 8, 1, COLOURS.green);
  },
};

const medallion = (key: string, colour: number, paint: Art['paint']): Art => ({
  key,
  width: 100,
  height: 100,
  paint(painter) {
    const ground = painter.radial(-10, -16, 70, blend(colour, COLOURS.ink, 0.45), COLOURS.ink);
    painter.clipped(
      () => painter.disc(0, 0, 48, ground),
      () => paint(painter),
    );
    painter.disc(0, 0, 47.5, null, colour, 4);
  },
});

/** Whoever a card sends against a player. */
export const foeOf = (name: string): Art =>
  medallion(`foe|${name}`, COLOURS.muted, (painter) => painter.at({ y: 3 }, () => bustOf(name)(painter)));

export const VAULT = medallion('vault', COLOURS.gold, (painter) => {
  painter.disc(0, 0, 37, painter.linear(-30, -30, 30, 30, 0xc2cad8, 0x3c4458), 0x0b0f16, 1.5);
  painter.disc(0, 0, 28, painter.linear(-30, -30, 30, 30, 0x2a3242, 0x6a758c));
  for (let bolt = 0; bolt < 12; bolt++)
    painter.at({ rotation: (bolt * TURN) / 12 }, () => {
      painter.disc(32.5, 0, 1.8, 0x1a2030);
      if (bolt % 2) painter.box(0, -1.8, 24, 3.6, 1.8, COLOURS.gold, 0x6a4a10, 0.6);
    });
  painter.disc(0, 0, 13, painter.linear(-10, -10, 10, 10, 0xfff0b8, 0xc88a1c), 0x6a4a10);
  painter.text('$', 0, 1, { size: 19, weight: 800, colour: 0x4a3008 });
});

export const CREDIT: Art = {
  key: 'credit',
  width: 24,
  height: 16,
  paint(painter) {
    painter.box(-10.5, -5, 22, 12, 3, 0x6a4408);
    painter.box(-11, -7, 22, 12, 3, painter.linear(-11, -7, 8, 8, 0xfff6cc, 0xffd04a, 0xd89018), 0x6a4408, 0.7);
    painter.path('M-7-3.5H2M-7-1H0M-7 1.5H2M5-3.5H8V1.5H5Z', null, 0x9a6410, 0.9);
  },
};

export const POT = medallion('pot', COLOURS.gold, (painter) => {
  for (let row = 0; row < 5; row++)
    for (let place = 0; place < 5 - row; place++)
      painter.at(
        { x: (place - (4 - row) / 2) * 20, y: 34 - row * 12, rotation: Math.sin(row * 5 + place * 3) * 0.3 },
        () => CREDIT.paint(painter),
      );
});

/** It points right. */
export const chevronOf = (colour: number): Art => ({
  key: `chevron|${colour}`,
  width: 24,
  height: 32,
  paint: (painter) => painter.path('M-10-14H0L11 0 0 14H-10L1 0Z', colour, '#05080e90'),
});
