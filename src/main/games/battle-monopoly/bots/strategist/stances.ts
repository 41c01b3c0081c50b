// The words for defending with DEF or with ATT, in the figures that the options show.
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { percent } from '@shared/percent';
import { oddsAgainstEach } from '../../odds/fights';
import { offered, type Situation } from '../common/scoring';

export interface Stakes {
  /** What a win with ATT does, if that is any gain. It follows "a win". */
  prize: string | undefined;
  /** A clause that says why ATT is worse than its odds, if it is. */
  drawback: string | undefined;
}

/** Whenever the other stance is safer, it says what outweighs that. */
export function whyStance(situation: Situation, chosen: MonopolyOption, { prize, drawback }: Stakes): string {
  const [own] = oddsAgainstEach(chosen);
  const [other] = offered(situation, 'defend', 'fightBack')
    .filter((way) => way !== chosen)
    .flatMap(oddsAgainstEach);
  if (!own) throw new Error('That option is no fight.');
  const safe = percent(1 - own.lose);
  if (!other) return `You can only defend with DEF, which is ${safe} safe.`;
  if (own.lose === 1 && other.lose === 1) return 'You lose whichever way you defend.';

  const figures = `${safe} safe against ${percent(1 - other.lose)}`;
  const isSafer = own.lose < other.lose;
  const level = `Both ways are ${safe} safe`;
  if (chosen.verb === 'defend') {
    if (isSafer) return `DEF is the safer way: ${figures} with ATT.`;
    if (own.lose > other.lose) return `DEF is riskier (${figures}), but ${drawback}.`;
    return `${level}, and ${(other.win > 0 && drawback) || 'ATT would gain you nothing'}.`;
  }
  if (own.lose > other.lose) return `ATT is riskier (${figures}), but worth it: a win (${percent(own.win)}) ${prize}.`;
  const safety = isSafer ? `ATT is the safer way: ${figures} with DEF` : level;
  return prize && own.win > 0 ? `${safety}, and a win with ATT ${prize}.` : `${safety}.`;
}
