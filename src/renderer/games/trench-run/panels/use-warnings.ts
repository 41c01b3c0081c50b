import type { TrenchDecision, TrenchOption } from '@shared/trench-run/decision';
import type { TrenchEvent } from '@shared/trench-run/events';
import { useEffect } from 'react';
import { useApp } from '../../../shell/store';
import { ask, useTable, type TrenchUpdate } from '../state';

/** Fetches the previews of the moves on offer. Gives an option's own warning together with the bombs that it meets. */
export function useWarnings({ step, view }: TrenchUpdate, { options }: TrenchDecision) {
  const moves = useTable((state) => state.moves);
  const isAboutMoving = view.isAboutToMove || options.some(({ pose }) => pose);
  const { active } = view;
  useEffect(() => {
    let isWanted = isAboutMoving;
    const reveal = (useApp.getState().log as TrenchEvent[]).findLast(
      (event) => event.type === 'dialRevealed' || event.type === 'roundBegan',
    );
    const revealed = reveal?.type === 'dialRevealed' && reveal.ship === active && { revealed: reveal.dial };
    if (isWanted)
      void ask({ type: 'moves', ...revealed }).then((answer) => isWanted && useTable.setState({ moves: answer }));
    return () => void (isWanted = false);
  }, [step, isAboutMoving, active]);

  return ({ id, warning }: TrenchOption): string | undefined =>
    [...(warning ? [warning] : []), ...(moves?.options[id]?.warnings ?? [])].join(' ') || undefined;
}
