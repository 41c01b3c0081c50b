import { pickOne } from '@engine/chance';
import type { Bot } from '@engine/game';
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import type { View } from '@shared/battle-monopoly/view';
import { voteOnLimit } from './common/round-limit';
import { situationIn } from './common/scoring';

/** Picks a verb and then one of its options. Otherwise twenty ways to mortgage would crowd out the one roll. */
export const random: Bot<View, MonopolyDecision> = {
  choose(briefing) {
    const { decision, chance } = briefing;
    const { kind, options } = decision;
    if (kind === 'roundLimit') return voteOnLimit(situationIn(briefing));
    const verb = pickOne(chance, [...new Set(options.map((option) => option.verb))]);
    const alike = options.filter((option) => option.verb === verb);
    return { option: pickOne(chance, alike).id };
  },
};
