import type { Ship } from '@shared/trench-run/table';
import type { TokenName } from './art';

/** Each kind of token that the ship holds, and how many. */
export function tokensOn({ tokens, locks, faceUp }: Ship): [TokenName, number][] {
  const { stayOnTarget, focus, evade, stress, ion } = tokens;
  const counts: Record<TokenName, number> = {
    focus,
    evade,
    lock: locks.length,
    stress,
    ion,
    stayOnTarget,
    crit: faceUp.length,
  };
  return (Object.entries(counts) as [TokenName, number][]).filter(([, amount]) => amount > 0);
}
