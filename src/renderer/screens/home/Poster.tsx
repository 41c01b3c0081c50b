import { useEffect, useState } from 'react';
import { showFault } from '../../client/store';
import type { Posters } from '../../ui/game-ui';
import { Painting } from '../../ui/Painting';
import { uiFor } from '../registry';

/** They are not asked for until the screen has been painted without them. */
export function usePosters(game: string): Posters | undefined {
  const [loaded, setLoaded] = useState<{ game: string; posters: Posters }>();
  useEffect(() => {
    const load = () =>
      void uiFor(game)
        .loadPosters()
        .then((posters) => setLoaded({ game, posters }), showFault);
    const waiting = requestIdleCallback(load, { timeout: 300 });
    return () => cancelIdleCallback(waiting);
  }, [game]);
  return loaded?.game === game ? loaded.posters : undefined;
}

export function Poster({ game, kind }: { game: string; kind: 'backdrop' | 'cover' }) {
  return <Painting art={usePosters(game)?.[kind]} className={`poster ${kind}`} />;
}
