// The figure at the foot of a space. An owner's is a lozenge with his portrait, which no region's band can pass for.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { linesOf, widthOf, type Art } from '../../../table/art';
import type { Painter } from '../../../table/painter';
import { blend, COLOURS } from '../../../table/palette';
import { PLAYER_COLOURS } from '../colours';
import type { Face } from '../scene/layout';
import { portraitOf } from './portraits';

export interface Tag {
  /** `special` is a price other than the printed one, and `dice` a rent that multiplies the roll. */
  kind: 'price' | 'special' | 'tax' | 'rent' | 'dice' | 'mortgaged';
  figure: string;
  owner: CharacterId | null;
}

function paintDie(painter: Painter, x: number, size: number): void {
  painter.box(x - size / 2, -size / 2, size, size, size / 5, COLOURS.ink);
  for (const pip of [-0.25, 0, 0.25]) painter.disc(x + pip * size, pip * size, size / 9, '#fff');
}

/** The chance of landing on a space. It lies on the space's band, clear of the name and of every piece. */
export function chanceOf(figure: string, size: number): Art {
  const type = { size, weight: 800, colour: COLOURS.ink };
  const [width, height] = [widthOf(figure, type) + size * 0.8, size + 2];
  return {
    key: `chance|${size}|${figure}`,
    width: width + 2,
    height: height + 2,
    paint(painter) {
      painter.box(-width / 2, -height / 2, width, height, size / 3, COLOURS.gold, COLOURS.ink, 1.5);
      painter.text(figure, 0, 0.5, type);
    },
  };
}

/** What lies on a space. It takes a line for each long word, so as to reach only a little way on to the stage. */
export function markerOf(words: string, colour: number, size: number): Art {
  const type = { size, colour, weight: 700, room: words.includes(' ') ? undefined : size * 4.6 };
  const lines = linesOf(words, { ...type, room: size * 4.7 });
  const width = Math.max(...lines.map((line) => widthOf(line, type))) + size * 0.5;
  const height = size * (lines.length * 1.1 + 0.6);
  return {
    key: `marker|${size}|${colour}|${words}`,
    width: width + 2,
    height: height + 2,
    paint(painter) {
      painter.box(-width / 2, -height / 2, width, height, size / 2, '#0a0f18', colour, 1.2);
      lines.forEach((line, row) => painter.text(line, 0, 0.5 + (row - (lines.length - 1) / 2) * size * 1.1, type));
    },
  };
}

export const tagOf = ({ kind, figure, owner }: Tag, { foot: { width, height }, text }: Face): Art => ({
  key: `tag|${kind}|${figure}|${owner}|${width}|${height}|${text}`,
  width,
  height,
  paint(painter) {
    const colour = owner && PLAYER_COLOURS[owner];
    const isFilled = colour !== null && kind !== 'mortgaged';
    const tall = height - 3;
    const fill = isFilled
      ? painter.linear(0, -tall / 2, 0, tall / 2, blend(colour, 0xffffff, 0.2), colour, colour)
      : '#0a0f18dc';
    const edge = isFilled ? '#05080ec0' : (colour ?? '#ffffff40');
    const [face, die] = [owner ? Math.min(height, width * 0.38) : 0, kind === 'dice' ? text : 0];
    const ink = isFilled ? COLOURS.ink : kind === 'special' || kind === 'tax' ? COLOURS.gold : COLOURS.text;
    const type = { size: text, weight: isFilled ? 800 : 700, colour: ink, room: width - face - die - text * 0.4 };
    const long = Math.min(width - 2, owner ? width : widthOf(figure, type) + text * 1.3);
    if (kind !== 'tax') painter.box(-long / 2, -tall / 2, long, tall, tall / 2, fill, edge);
    const x = owner ? face / 2 - 1.5 : 0;
    painter.text(figure, x - die / 2, 0.5, type);
    if (die) paintDie(painter, x + widthOf(figure, type) / 2, die * 0.9);
    if (!owner) return;
    const portrait = portraitOf(owner);
    painter.at({ x: (face - width) / 2, scale: face / portrait.width }, () => portrait.paint(painter));
  },
});
