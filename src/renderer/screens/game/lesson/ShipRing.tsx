import { useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useApp } from '../../../client/store';
import { boxHolds } from '../../../table/boxes';
import type { TableCanvas } from '../../../table/stage';

/** Whatever can move the camera, besides the game itself. */
const MOVERS = ['pointermove', 'click', 'wheel', 'keydown'] as const;

/** A ring round a ship on the canvas. It follows a gliding camera, and asks for no frame once that is still. */
export function ShipRing({ id }: { id: string }) {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const host = document.querySelector('.canvas-host');
    const clear = host?.closest('.table-area');
    if (!host || !clear) return;
    let frame = 0;
    // The table is drawn in the next frame, so only in the one after does it know its places and whether it is still.
    let framesOwed = 0;
    const place = () => {
      const canvas = host.querySelector<TableCanvas>('canvas');
      const spot = canvas?.positions?.()[`ship:${id}`];
      const isInSight = spot && boxHolds(clear.getBoundingClientRect(), spot);
      if (ring.current) ring.current.style.cssText = isInSight ? `translate:${spot.x}px ${spot.y}px` : 'display:none';
      frame = --framesOwed > 0 || canvas?.hasAttribute('data-still') === false ? requestAnimationFrame(place) : 0;
    };
    const follow = () => {
      framesOwed = 3;
      frame ||= requestAnimationFrame(place);
    };
    const [resizes, arrivals] = [new ResizeObserver(follow), new MutationObserver(follow)];
    resizes.observe(clear);
    arrivals.observe(host, { childList: true });
    const stopWatching = useApp.subscribe(follow);
    for (const type of MOVERS) window.addEventListener(type, follow, { passive: true });
    return () => {
      cancelAnimationFrame(frame);
      resizes.disconnect();
      arrivals.disconnect();
      stopWatching();
      for (const type of MOVERS) window.removeEventListener(type, follow);
    };
  }, [id]);
  return createPortal(<div ref={ring} className="coach-ring" style={{ display: 'none' }} />, document.body);
}
