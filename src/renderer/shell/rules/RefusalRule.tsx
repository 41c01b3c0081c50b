import { rulebookFor } from '../../games/rulebooks';
import { openRules } from './open';
import { ruleBehind } from './rulebook';

/** Nothing for a refusal that no rule is behind, such as that of a damaged file. */
export default function RefusalRule({ game, reason }: { game: string; reason: string }) {
  const book = rulebookFor(game);
  const rule = book && ruleBehind(book, { reason });
  return rule && <button onClick={() => openRules(rule)}>Show the rule</button>;
}
