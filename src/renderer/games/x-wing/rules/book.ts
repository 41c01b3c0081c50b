import dogfight from '../../../../../docs/rules/dogfight-rules.md?raw';
import objectives from '../../../../../docs/rules/scenario-rules.md?raw';
import scenario from '../../../../../docs/rules/trench-run-rules.md?raw';
import baseGame from '../../../../../docs/rules/x-wing-rules.md?raw';
import { cardRule } from '@shared/x-wing/phrases';
import { tryRequest } from '../../../client/requests';
import { slugOf, type Page, type Rulebook } from '../../../ui/rulebook';
import { GAME_ID } from '../state';
import { CARDS, squadCards } from './cards';

const [START, SCENARIO, BASE, RULINGS] = ['Start here', 'The scenario', 'Flying and fighting', 'Our rulings'];
const [DOGFIGHT, WINNING, TRENCH] = ['The dogfight', 'Winning a scenario', 'Trenches and turrets'];

const sources = {
  fan: 'The fan-made scenario Death Star Trench Run Singapore, in our words.',
  base: 'X-Wing Miniatures, first edition, which the scenario takes for granted.',
  ours: 'Our own decision, where those are silent or at odds. A reason follows in italics.',
};

const basePage: Page = {
  text: baseGame,
  placeOf: (heading) =>
    ['Card versions', 'Card readings'].includes(heading)
      ? { chapter: CARDS, origin: 'ours' }
      : { chapter: BASE, origin: 'base' },
  cardIn: ({ Card: title, Trait }) =>
    title && Trait
      ? { id: cardRule(slugOf(title)), title, names: [title], chapter: CARDS, section: 'Damage cards' }
      : null,
};

const trenchPage: Page = {
  text: scenario,
  placeOf(heading) {
    if (heading === 'The game in brief') return { chapter: START, origin: null };
    return heading === SCENARIO ? { chapter: SCENARIO, origin: 'fan' } : { chapter: RULINGS, origin: 'ours' };
  },
};

const dogfightPage: Page = {
  text: dogfight,
  placeOf: (heading) => ({
    chapter: DOGFIGHT,
    origin: ['The dogfight in brief', 'Worked examples'].includes(heading)
      ? null
      : heading.startsWith('What becomes')
        ? 'ours'
        : 'base',
  }),
};

/** Only the Trench Run changes what a card costs. */
const cardsAt = (prices: 'printed' | 'changed') => async () => {
  const reply = await tryRequest('catalogue', {});
  if (!reply.ok) throw new Error(reply.message);
  return squadCards(reply.value, prices);
};

export const trenchRunRules: Rulebook = {
  game: GAME_ID,
  title: 'Trench Run',
  chapters: [START, SCENARIO, BASE, RULINGS, CARDS],
  sources,
  pages: [trenchPage, basePage],
  moreCards: cardsAt('changed'),
};

/** The base rules and the dogfight's cite the Trench Run's, so those come last for the links' sake. */
const otherRules = {
  sources: { ...sources, base: 'X-Wing Miniatures, first edition, in our words.' },
  pages: [
    dogfightPage,
    { text: objectives, placeOf: () => ({ chapter: WINNING, origin: 'ours' }) },
    basePage,
    { ...trenchPage, placeOf: (heading) => ({ ...trenchPage.placeOf(heading), chapter: TRENCH }) },
  ],
  moreCards: cardsAt('printed'),
} satisfies Partial<Rulebook>;

export const dogfightRules: Rulebook = {
  ...otherRules,
  game: 'dogfight',
  title: 'Dogfight',
  chapters: [DOGFIGHT, BASE, CARDS, WINNING, TRENCH],
};

export const scenarioRules: Rulebook = {
  ...otherRules,
  game: 'scenario',
  title: 'Scenarios',
  chapters: [WINNING, BASE, DOGFIGHT, TRENCH, CARDS],
};
