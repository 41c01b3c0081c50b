// Art that is too large or too changeable for a `Picture`. A style sheet gives it its size.
import { useEffect, useRef, useState } from 'react';
import type { Art } from '../table/art';
import { Painter } from '../table/painter';

/** In pixels. It bounds the time and the memory that a painting takes. */
const WIDEST = 1920;
/** It is painted again once it would be stretched by this much. */
const STRETCH = 1.15;

/** It is blank until there is `art`, which should be the same object from one render to the next. */
export function Painting({ art, className }: { art: Art | undefined; className: string }) {
  const element = useRef<HTMLCanvasElement>(null);
  // An error boundary hears only of what is thrown in a render.
  const [failure, setFailure] = useState<{ cause: unknown }>();
  useEffect(() => {
    const canvas = element.current;
    if (!canvas || !art) return;
    let density = 0;
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      const covering = Math.max(width / art.width, height / art.height) * devicePixelRatio;
      const wanted = Math.min(covering, WIDEST / art.width);
      if (wanted <= density * STRETCH) return;
      density = wanted;
      Object.assign(canvas, { width: Math.floor(art.width * density), height: Math.floor(art.height * density) });
      const context = canvas.getContext('2d', { alpha: !art.isOpaque, willReadFrequently: true });
      if (!context) return;
      const painter = new Painter(context);
      try {
        painter.at({ x: canvas.width / 2, y: canvas.height / 2, scale: density }, () => art.paint(painter));
        canvas.dataset.painted = art.key;
      } catch (cause) {
        setFailure({ cause });
      }
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      // Its pixels are freed now, and not when it is collected.
      canvas.width = canvas.height = 0;
      delete canvas.dataset.painted;
    };
  }, [art]);
  if (failure) throw failure.cause;
  return <canvas ref={element} className={`painting ${className}`} width={0} height={0} aria-hidden />;
}
