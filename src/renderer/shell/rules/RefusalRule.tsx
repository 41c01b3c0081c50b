import { useEffect, useState } from 'react';
import { uiFor } from '../../games/registry';
import { showFault } from '../store';
import { ruleBehind } from './citations';
import { openRules } from './open';
import type { Rulebook } from './rulebook';

/** Nothing for a refusal that no rule is behind, such as that of a damaged file. */
export default function RefusalRule({ game, reason }: { game: string; reason: string }) {
  const [book, setBook] = useState<Rulebook | null>(null);
  useEffect(() => void uiFor(game).loadRulebook().then(setBook, showFault), [game]);
  const rule = book && ruleBehind(book, { reason });
  return rule && <button onClick={() => openRules(rule)}>Show the rule</button>;
}
