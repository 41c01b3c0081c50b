// One space of the board, as it is printed, with the fleet that stands on it.
import { groupOf, spaceAt } from '@shared/battle-monopoly/board';
import { GO_PASSING, landingPay } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import { linesOf, widthOf, type Art } from '../../../table/art';
import { centreOf, type Box } from '../../../table/boxes';
import { seeded, TURN, type Painter } from '../../../table/painter';
import { blend, COLOURS } from '../../../table/palette';
import { REGION_COLOURS } from '../colours';
import { cut, type Face } from '../scene/layout';
import { emblemOf, sideMarkOf } from './emblems';
import { berthsOf, type Fleet } from './fleets';
import { landscapeOf } from './landscapes';
import { NIGHT } from './starfield';
import { stars } from './terrain';

export interface TileState {
  name: string;
  isMortgaged: boolean;
  fleet: Fleet | null;
  /** What lies in the Free Parking pot, if the game has one. */
  pot: number | null;
  /** On Go. Left out, it is the usual one. */
  salary?: number;
}

/** In pixels. The camera's buttons lie at the foot of Go To Jail. */
const BUTTONS = 20;

function fit(painter: Painter, art: Art, room: Box, fullness = 1): void {
  const scale = Math.min(room.width / art.width, room.height / art.height) * fullness;
  painter.at({ ...centreOf(room), scale }, () => art.paint(painter));
}

/** Jail's cell is on the right, and its visitors' corridor on the left. */
function paintCell(painter: Painter, { x, y, width, height }: Box, text: number): void {
  const floor = y + height * 0.74;
  painter.box(x - width * 2, y, width * 2, height, 0, painter.linear(0, y, 0, floor, '#0d1320', '#36425a'));
  for (const panel of [0.45, 0.9, 1.35]) {
    painter.box(x - width * panel + 3, y + height * 0.32, width * 0.33, height * 0.36, 3, '#151c2b', '#ffffff20');
    painter.box(x - width * (panel - 0.15) + 3, y + height * 0.38, text / 6, height * 0.22, 1, '#bfdcff90');
  }
  painter.box(
    x - width * 2,
    floor,
    width * 3,
    height,
    0,
    painter.linear(0, floor, 0, y + height, '#2c3446', '#0d111b'),
  );
  painter.glow(x + width / 2, floor - text, width * 1.2, 0xff3040, 0.8);
  for (let bar = 1; bar < 6; bar++)
    painter.box(x + (width * bar) / 6, y + height * 0.3, text / 8, height * 0.44, 0, '#ff9d94');
  painter.box(x + 1, y + height * 0.3, width - 3, height * 0.44, 2, null, '#7b879d', 2);
}

function paintGround(painter: Painter, space: number, { card, picture, text }: Face): void {
  const { kind, region, alignment } = spaceAt(space);
  if (kind === 'lot' || kind === 'utility')
    return fit(painter, landscapeOf(region, card.width, card.height, space), card);
  const hue =
    kind === 'jail' || kind === 'goToJail' ? 0xd03040 : alignment === 'neutral' ? 0x4a6cc0 : COLOURS[alignment];
  const wash = painter.linear(0, card.y, 0, -card.y, 0x0c1220, blend(0x0c1220, hue, 0.24));
  painter.box(card.x, card.y, card.width, card.height, 0, wash);
  const random = seeded(space);
  painter.at({ y: card.y }, () => stars({ painter, reach: card.width / 2, pixel: 1, random }, card.height));
  if (kind === 'go')
    for (let streak = 0; streak < 70; streak++) {
      const from = card.width * (0.16 + random() * 0.35);
      painter.at({ ...centreOf(picture), rotation: random() * TURN, alpha: 0.15 + random() * 0.5 }, () =>
        painter.line(from, 0, from * 1.7, 0, '#a9d4ff'),
      );
    }
  if (kind === 'jail') return paintCell(painter, cut(card, 'right', card.width * 0.42)[0], text);
  if (kind === 'goToJail') fit(painter, emblemOf(space), cut(picture, 'bottom', BUTTONS)[1], 1.6);
  else fit(painter, emblemOf(space), picture, kind === 'card' && card.width < card.height ? 0.9 : 1.2);
}

function paintMortgage(painter: Painter, { card, text }: Face): void {
  painter.box(card.x, card.y, card.width, card.height, 0, '#161b26c8');
  for (let x = card.x - card.height; x < -card.x; x += text)
    painter.line(x, -card.y, x + card.height, card.y, '#96a1b538', text / 5);
}

/** The region's band, and in it the sign of the side whose territory this is. */
function paintBand(painter: Painter, space: number, { band }: Face): void {
  const [region, { alignment }] = [groupOf(space), spaceAt(space)];
  const { x, y, width, height } = band;
  if (region) {
    painter.box(x, y, width, height, 0, REGION_COLOURS[region]);
    painter.box(x, y + height - 1, width, 1, 0, blend(REGION_COLOURS[region], 0xffffff, 0.4));
  }
  if (alignment === 'neutral') return;
  painter.box(x, y, height * 2, height + 2, [0, 0, height / 2, 0], '#0a0f18');
  fit(painter, sideMarkOf(alignment), { ...band, y: y + 1.5, width: height * 2 }, 0.95);
}

/** Lettering is narrowed to fit, but to no less than this part of its width. */
const NARROWEST = 0.62;

/** Players' own names can be far longer than a space has room for. */
function shortened(words: string, { room, ...type }: { size: number; weight: number; room: number }): string {
  const fits = (shown: string) => widthOf(shown, type) * NARROWEST <= room;
  if (fits(words)) return words;
  const starts = Array.from(new Intl.Segmenter().segment(words), ({ index }) => `${words.slice(0, index).trimEnd()}…`);
  return starts.findLast(fits) ?? '…';
}

function paintWords(
  painter: Painter,
  space: number,
  { card, band, picture, text }: Face,
  { name, pot, salary = GO_PASSING }: TileState,
): void {
  const { kind } = spaceAt(space);
  const type = { size: text, weight: 700, colour: '#fff', isOutlined: true, room: card.width - 6 };
  const heading = { ...type, size: Math.round(text * 1.15) };
  const [left, right, top] = [card.x + text * 0.6, -card.x - text * 0.6, card.y + text * 1.35];
  const small = { ...type, weight: 600, colour: COLOURS.gold };
  if (kind === 'go') {
    const large = { ...type, size: Math.min(text * 2, card.width / 5), weight: 800, room: card.width * 0.36 };
    painter.text(shortened(name, large), left, top + text * 0.45, { ...large, align: 'left' });
    [`Pass ${dollars(salary)}`, `Land ${dollars(landingPay({ salary }))}`].forEach((line, row) =>
      painter.text(line, right, top + (row * 1.1 - 0.1) * text, { ...small, align: 'right', room: card.width * 0.55 }),
    );
  } else if (kind === 'jail') {
    const half = { ...heading, room: card.width * 0.4 };
    painter.text(shortened(name, half), right, top, { ...half, align: 'right' });
    const room = right - left - widthOf(name, half) - text / 2;
    painter.text('Just Visiting', left, top, { ...small, colour: '#c3ccdc', align: 'left', room });
  } else if (kind === 'freeParking' || kind === 'goToJail') {
    painter.text(shortened(name, heading), 0, top, heading);
    if (pot !== null) painter.text(`Pot ${dollars(pot)}`, 0, top + text * 1.1, small);
  } else {
    // A space at the side has room for one line, which is narrowed if it must be.
    const lines = card.width > card.height ? [name] : linesOf(name.replace('-', '- '), type);
    const last = Math.max(0, Math.floor((picture.y - band.y - band.height) / (text * 1.08)) - 1);
    [...lines.slice(0, last), lines.slice(last).join(' ')].forEach((line, row) =>
      painter.text(
        shortened(line.replace('- ', '-'), type),
        0,
        band.y + band.height + text * (0.85 + row * 1.08),
        type,
      ),
    );
  }
}

export const tileOf = (space: number, face: Face, state: TileState): Art => ({
  key: `tile|${space}|${face.width}|${face.height}|${face.text}|${JSON.stringify(state)}`,
  width: face.width,
  height: face.height,
  isOpaque: true,
  paint(painter) {
    const { width, height, card, text, picture } = face;
    const outline = [card.x, card.y, card.width, card.height, text / 2] as const;
    painter.box(-width, -height, width * 2, height * 2, 0, NIGHT);
    painter.clipped(
      () => painter.box(...outline, null),
      () => {
        paintGround(painter, space, face);
        const shade = painter.linear(0, card.y, 0, picture.y + text / 2, '#04070ed0', '#04070e70', '#04070e00');
        painter.box(card.x, card.y, card.width, picture.y + text / 2 - card.y, 0, shade);
        if (state.isMortgaged) paintMortgage(painter, face);
        paintBand(painter, space, face);
        painter.box(...outline, null, painter.linear(card.x, card.y, -card.x, -card.y, '#ffffff48', '#ffffff14'), 2);
      },
    );
    for (const berth of state.fleet ? berthsOf(state.fleet, picture) : [])
      painter.at(berth, () => berth.art.paint(painter));
    paintWords(painter, space, face, state);
  },
});
