// The table's art in a panel. It is an image, since a canvas would be a layer of its own for the page to compose.
import { useEffect, useReducer } from 'react';
import { afterAnswer, isAnswering } from '../client/answer-first';
import { bitmapOf, type Art } from '../table/art';

const MOST_KEPT = 400;
/** Chromium decodes an address afresh, and keeps every copy, unless an image with that address is still alive. */
const kept = new Map<string, { address: string; image: HTMLImageElement }>();

const keyOf = (art: Art, density: number) => `${art.key}|${density}`;

const BLANK: Art = { key: 'blank', width: 2, height: 2, paint: () => undefined };

function addressOf(art: Art, density: number): string {
  const key = keyOf(art, density);
  let address = kept.get(key)?.address;
  if (!address) {
    if (kept.size === MOST_KEPT) kept.clear();
    const bitmap = bitmapOf(art, density);
    const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
    canvas.getContext('2d', { willReadFrequently: true })?.drawImage(bitmap, 0, 0);
    bitmap.close();
    address = canvas.toDataURL();
    kept.set(key, { address, image: Object.assign(new Image(), { src: address }) });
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

export function Picture({ art, width, label = '', className = '' }: Props) {
  const density = (width / art.width) * devicePixelRatio;
  // A new picture keeps its room, and is filled in once a click's answer has been painted.
  const waits = isAnswering() && !kept.has(keyOf(art, density));
  const [, fillIn] = useReducer((times: number) => times + 1, 0);
  useEffect(() => void (waits && afterAnswer(fillIn)));
  return (
    <img
      className={`picture ${className}`}
      src={addressOf(waits ? BLANK : art, waits ? 1 : density)}
      width={width}
      height={Math.round((width * art.height) / art.width)}
      style={waits ? { aspectRatio: art.width / art.height } : undefined}
      alt={label}
      decoding="sync"
      draggable={false}
    />
  );
}
