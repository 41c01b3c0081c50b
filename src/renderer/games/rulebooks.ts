// Apart from the registry, so that the rules pages load only when someone asks for them.
import type { Rulebook } from '../shell/rules/rulebook';
import { battleMonopolyRules } from './battle-monopoly/rules/book';
import { trenchRunRules } from './trench-run/rules/book';

export const RULEBOOKS: Rulebook[] = [trenchRunRules, battleMonopolyRules];

export const rulebookFor = (game: string | undefined): Rulebook | undefined =>
  RULEBOOKS.find((book) => book.game === game);
