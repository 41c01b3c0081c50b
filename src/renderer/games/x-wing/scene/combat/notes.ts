// Words on the table that say what has just happened.
import type { Point } from '@shared/geometry/plane';
import type { CardFace } from '@shared/x-wing/view';
import { easeOut, mix, within } from '../../../../client/tween';
import { lettering, linesOf, widthOf, type Art } from '../../../../table/art';
import { boxAround, centreOf } from '../../../../table/boxes';
import { COLOURS, css } from '../../../../table/palette';
import { through } from '../../../../table/pen';
import { dieArt } from '../../dice-art';
import type { Frame, Spot } from '../frame';
import { Clearing } from './clearing';
import { angleOf, momentOf, toward } from './sites';

const clearing = new Clearing();

/** A word or two that rise from a ship. */
export function drawRising(frame: Frame, { x, y, size }: Spot, words: string, colour: number, age: number): void {
  const { textScale } = frame;
  const art = lettering(words, { size: 16 * textScale, weight: 800, colour, isOutlined: true });
  const rise = size * 0.6 + mix(8, 22, easeOut(age)) * textScale;
  frame.layers.dice.put(art, { x, y: y - rise, alpha: within(age, 1, 0.85), name: 'note' });
}

function headlineArt(title: string, detail: string, colour: number, scale: number): Art {
  const types = { title: { size: 22, weight: 800, isCaps: true, colour }, detail: { size: 13, colour: COLOURS.text } };
  const room = Math.min(360, Math.max(widthOf(title, types.title), widthOf(detail, types.detail)));
  const [width, height] = [room + 90, 56];
  return {
    key: `headline|${scale}|${colour}|${title}|${detail}`,
    width: width * scale,
    height: height * scale,
    paint: (painter) =>
      painter.at({ scale }, () => {
        const band = (ink: number, strength: number) =>
          painter.linear(-width / 2, 0, width / 2, 0, ...[0, 1, 1, 1, 1, 1, 0].map((on) => css(ink, on * strength)));
        painter.box(-width / 2, -height / 2, width, height, 0, band(COLOURS.ink, 0.88));
        painter.mirrored(() => painter.box(-width / 2, -height / 2, width, 1.5, 0, band(colour, 1)));
        painter.text(title, 0, -8, { ...types.title, room });
        painter.text(detail, 0, 14, { ...types.detail, room });
      }),
  };
}

function clearPlace(frame: Frame, { width, height }: Art, about: Point): Point {
  return centreOf(clearing.claim(frame.event, { width, height }, about, frame.camera.viewport, frame.taken));
}

/** For a big moment. It keeps `spare` pixels clear about the spot, and comes up at `from` of the event. */
export function drawHeadline(
  frame: Frame,
  about: Point,
  spare: number,
  lines: [string, string],
  colour: number,
  from = 0,
) {
  const art = headlineArt(...lines, colour, frame.textScale);
  const opened = easeOut(within(momentOf(frame, 1), from, from + 0.14));
  frame.taken.push(boxAround(about, spare * 2));
  frame.layers.overlay.put(art, {
    ...clearPlace(frame, art, about),
    alpha: opened,
    stretch: mix(0.6, 1, opened),
    name: 'headline',
  });
}

const CARD = { width: 220, margin: 13, line: 16 };

function critArt({ name, text }: Pick<CardFace, 'name' | 'text'>, scale: number): Art {
  const room = CARD.width - CARD.margin * 2;
  const type = { size: 12, weight: 500, room };
  const lines = linesOf(text, type);
  const height = 68 + lines.length * CARD.line;
  const [left, top] = [-CARD.width / 2, -height / 2];
  return {
    key: `crit|${scale}|${name}`,
    width: (CARD.width + 4) * scale,
    height: (height + 4) * scale,
    paint: (painter) =>
      painter.at({ scale }, () => {
        const face = painter.linear(0, top, 0, -top, 0x5c1218, 0x1f0c12, 0x120a10);
        painter.box(left, top, CARD.width, height, 10, face, COLOURS.danger, 2);
        painter.at({ x: left + 30, y: top + 29, scale: 0.9 }, () => dieArt('red', 'crit').paint(painter));
        const heading = { align: 'left', weight: 800, room: room - 42 } as const;
        painter.text('Critical hit', left + 55, top + 19, { ...heading, size: 10, colour: 0xffb3a8, isCaps: true });
        painter.text(name, left + 55, top + 37, { ...heading, size: 16, colour: COLOURS.text });
        lines.forEach((line, place) =>
          painter.text(line, left + CARD.margin, top + 64 + place * CARD.line, {
            ...type,
            align: 'left',
            colour: COLOURS.text,
          }),
        );
      }),
  };
}

/** The damage card, which is dealt from the ship and turns face up. */
export function drawCrit(frame: Frame, about: Spot, card: Pick<CardFace, 'name' | 'text'>): void {
  const art = critArt(card, frame.textScale);
  const [place, dealt] = [clearPlace(frame, art, about), easeOut(within(frame.progress, 0.04, 0.24))];
  const [x, y] = [mix(about.x, place.x, dealt), mix(about.y, place.y, dealt)];
  const rim = toward(about, angleOf(about, place), about.size * 0.6);
  through(frame.layers.overlay.pen, [rim, place]).stroke({ color: COLOURS.danger, width: 1.5, alpha: dealt ** 4 });
  frame.layers.overlay.put(art, { x, y, stretch: dealt, name: 'crit' });
}
