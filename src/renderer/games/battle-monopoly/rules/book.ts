import { CHARACTERS } from '@shared/battle-monopoly/characters';
import { AMOUNTS, DEALT_DEEDS, SWITCHES } from '@shared/battle-monopoly/house-rules';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import rules from '../../../../../docs/rules/battle-monopoly-rules.md?raw';
import tables from '../../../../../docs/rules/battle-monopoly-tables.md?raw';
import { cardRule } from '@shared/battle-monopoly/table';
import { slugOf, type Card, type Page, type Rulebook } from '../../../ui/rulebook';
import { withCorrections } from '../figures/rules';
import { ask, shownUpdate } from '../state';

const CHAPTERS = {
  start: 'Start here',
  variant: 'Battle Monopoly',
  rulings: 'Our rulings',
  tables: 'Board, cards and characters',
};

const PARTS: Record<string, ReturnType<Page['placeOf']>> = {
  'Standard rules that still apply': { chapter: CHAPTERS.start, origin: 'base' },
  'What is taken from classic Monopoly': { chapter: CHAPTERS.tables, origin: 'ours' },
  'The variant': { chapter: CHAPTERS.variant, origin: 'fan' },
  Rulings: { chapter: CHAPTERS.rulings, origin: 'ours' },
  'Worked examples': { chapter: CHAPTERS.rulings, origin: 'ours' },
};

function cardIn({ Id, n, Title, Card, Character, Ability, Who }: Record<string, string>): Card | null {
  if (Character) {
    const known = Object.values(CHARACTERS).find(({ name }) => name === Character);
    return { id: `card:${slugOf(Character)}`, title: Character, names: [known?.shortName ?? Character] };
  }
  if (Ability) return { id: `card:${slugOf(`${Who} ${Ability}`)}`, title: Ability };
  const id = Id ?? (n && `IA-${n}`);
  const title = Title ?? Card;
  return id && title ? { id: cardRule(id), title, names: [title] } : null;
}

export const battleMonopolyRules: Rulebook = {
  game: GAME_ID,
  title: 'Battle Monopoly',
  chapters: Object.values(CHAPTERS),
  sources: {
    fan: 'The fan-made variant Star Wars Battle Monopoly, in our words.',
    base: 'Ordinary Monopoly, which the variant takes for granted.',
    ours: 'Our own decision, where the variant is silent or at odds with itself. A reason follows in italics.',
  },
  pages: [
    { text: rules, placeOf: (heading) => PARTS[heading] ?? { chapter: CHAPTERS.start, origin: null } },
    {
      text: tables,
      placeOf: (heading) => ({
        chapter: CHAPTERS.tables,
        origin: heading === 'Imperial and Rebel cards' ? 'base' : 'fan',
      }),
      cardIn,
    },
  ],
  async amendment() {
    const view = shownUpdate()?.view;
    return view?.figures ? withCorrections(view, (await ask({ type: 'cards' })) ?? {}) : null;
  },
  terms: {
    roundLimit: 'Round limit',
    dealtDeeds: DEALT_DEEDS[0],
    finishAt: 'Finishing time',
    preset: 'Kind of game',
    ...Object.fromEntries(Object.entries({ ...SWITCHES, ...AMOUNTS }).map(([setting, [label]]) => [setting, label])),
  },
};
