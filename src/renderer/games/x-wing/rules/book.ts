import scenario from '../../../../../docs/rules/trench-run-rules.md?raw';
import baseGame from '../../../../../docs/rules/x-wing-rules.md?raw';
import { cardRule } from '@shared/x-wing/phrases';
import { tryRequest } from '../../../client/requests';
import { slugOf, type Rulebook } from '../../../ui/rulebook';
import { GAME_ID } from '../state';
import { CARDS, squadCards } from './cards';

const [START, SCENARIO, BASE, RULINGS] = ['Start here', 'The scenario', 'Flying and fighting', 'Our rulings'];

export const trenchRunRules: Rulebook = {
  game: GAME_ID,
  title: 'Trench Run',
  chapters: [START, SCENARIO, BASE, RULINGS, CARDS],
  sources: {
    fan: 'The fan-made scenario Death Star Trench Run Singapore, in our words.',
    base: 'X-Wing Miniatures, first edition, which the scenario takes for granted.',
    ours: 'Our own decision, where those are silent or at odds. A reason follows in italics.',
  },
  pages: [
    {
      text: scenario,
      placeOf(heading) {
        if (heading === 'The game in brief') return { chapter: START, origin: null };
        return heading === SCENARIO ? { chapter: SCENARIO, origin: 'fan' } : { chapter: RULINGS, origin: 'ours' };
      },
    },
    {
      text: baseGame,
      placeOf: (heading) =>
        ['Card versions', 'Card readings'].includes(heading)
          ? { chapter: CARDS, origin: 'ours' }
          : { chapter: BASE, origin: 'base' },
      cardIn: ({ Card: title, Trait }) =>
        title && Trait
          ? { id: cardRule(slugOf(title)), title, names: [title], chapter: CARDS, section: 'Damage cards' }
          : null,
    },
  ],
  async moreCards() {
    const reply = await tryRequest('catalogue', {});
    if (!reply.ok) throw new Error(reply.message);
    return squadCards(reply.value);
  },
};
