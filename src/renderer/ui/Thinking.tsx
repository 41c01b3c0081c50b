import { levelOf } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { useEffect, useState } from 'react';
import { useAnimation, useApp } from '../client/store';
import { holderName } from './holders';

/** A shorter pause passes for the usual gap between moves, and the words would only flash. */
const NOTICED_MS = 400;

/** Says why nothing is happening, when the computer takes a while over a move. */
export function Thinking({ update: { automatic, holders, epoch, step } }: { update: Update }) {
  const isStill = useAnimation(({ event }) => event === null);
  const isHeld = useApp(({ paused, isHostPaused, dialog }) => paused || isHostPaused || dialog !== null);
  const holder = automatic === null ? undefined : holders[automatic];
  const moment = levelOf(holder) && isStill && !isHeld ? `${epoch} ${step}` : null;
  const [noticed, setNoticed] = useState<string | null>(null);
  useEffect(() => {
    if (moment === null) return;
    const timer = setTimeout(() => setNoticed(moment), NOTICED_MS);
    return () => clearTimeout(timer);
  }, [moment]);

  if (moment === null || moment !== noticed) return null;
  return (
    <p className="waiting-on">
      <strong>
        <bdi>{holderName(holder)}</bdi> is thinking…
      </strong>
    </p>
  );
}
