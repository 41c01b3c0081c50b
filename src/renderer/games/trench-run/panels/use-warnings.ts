import type { TrenchDecision, TrenchOption } from '@shared/trench-run/decision';
import { useEffect } from 'react';
import { ask, shownLog, useTable, type TrenchUpdate } from '../state';

/** Fetches the previews of the moves on offer. Gives an option's own warning together with the bombs that it meets. */
export function useWarnings({ step, view }: TrenchUpdate, { options }: TrenchDecision) {
  const moves = useTable((state) => state.moves);
  const isAboutMoving = view.isAboutToMove || options.some(({ pose }) => pose);
  const { active } = view;
  useEffect(() => {
    let isWanted = isAboutMoving;
    const reveal = shownLog().findLast((event) => event.type === 'dialRevealed' || event.type === 'roundBegan');
    const revealed = reveal?.type === 'dialRevealed' && reveal.ship === active && { revealed: reveal.dial };
    if (isWanted)
      void ask({ type: 'moves', ...revealed }).then((answer) => isWanted && useTable.setState({ moves: answer }));
    return () => void (isWanted = false);
  }, [step, isAboutMoving, active]);

  return ({ id, warning }: TrenchOption): string | undefined =>
    [...(warning ? [warning] : []), ...(moves?.options[id]?.warnings ?? [])].join(' ') || undefined;
}
