import { widthOf, type Art } from '../../../table/art';
import { COLOURS } from '../../../table/palette';

/** For all that is a teammate's, since no side, dial or warning has it. */
export const TEAMMATE = 0xd3b8ff;

/** A person's name on a pill, cut short if it is long. */
export function nameArt(name: string, size: number, isSolid = false): Art {
  const letters = [...name];
  const most = isSolid ? 24 : 9;
  const words = letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name;
  const type = { size, weight: 700, colour: isSolid ? COLOURS.ink : TEAMMATE };
  const [width, height] = [Math.ceil(widthOf(words, type) + size), Math.round(size * 1.6)];
  return {
    key: `name|${size}|${isSolid}|${words}`,
    width: width + 2,
    height: height + 2,
    paint(painter) {
      painter.box(-width / 2, -height / 2, width, height, height / 2, isSolid ? TEAMMATE : '#0a0f18dd');
      painter.text(words, 0, 0.5, type);
    },
  };
}
