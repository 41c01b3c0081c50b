// The table's art in a panel. It is an image, since a canvas would be a layer of its own for the page to compose.
import { bitmapOf, type Art } from '../table/art';

const MOST_KEPT = 400;
const kept = new Map<string, string>();

function addressOf(art: Art, density: number): string {
  const key = `${art.key}|${density}`;
  let address = kept.get(key);
  if (!address) {
    if (kept.size === MOST_KEPT) kept.clear();
    const bitmap = bitmapOf(art, density);
    const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
    canvas.getContext('2d', { willReadFrequently: true })?.drawImage(bitmap, 0, 0);
    bitmap.close();
    kept.set(key, (address = canvas.toDataURL()));
  }
  return address;
}

interface Props {
  art: Art;
  /** In pixels. A style sheet may show it smaller. Keep it to a few hundred, since it is encoded as it is first shown. */
  width: number;
  /** Without one it is decoration, which a screen reader skips. */
  label?: string;
  className?: string;
}

export const Picture = ({ art, width, label = '', className = '' }: Props) => (
  <img
    className={`picture ${className}`}
    src={addressOf(art, (width / art.width) * devicePixelRatio)}
    width={width}
    height={Math.round((width * art.height) / art.width)}
    alt={label}
    decoding="sync"
    draggable={false}
  />
);
