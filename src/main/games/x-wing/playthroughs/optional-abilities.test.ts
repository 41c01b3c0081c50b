import { DECLINE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { PORT } from '@shared/x-wing/table';
import { beforeAll, describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { eager, midGame, newGame, stateOf, turnsOf, type Driver } from '../testing/drivers';

type Uses = (option: XWingOption, decision: XWingDecision) => boolean;

const fromCard =
  (card: string, kind: XWingDecision['kind']): Uses =>
  (option, decision) =>
    option.card === card && decision.kind === kind;
const actionCalled =
  (words: string): Uses =>
  ({ id }, { prompt }) =>
    id !== DECLINE && prompt.includes(words);

/** Which options use each ability. Taking any other in the same decision passes it up. */
const ABILITIES: Record<string, Uses> = {
  Luke: fromCard('lukeskywalker', 'dice'),
  'R2-D2': fromCard('r2d2', 'ability'),
  'R2 Astromech': fromCard('r2astromech', 'ability'),
  Garven: fromCard('garvendreis', 'ability'),
  Dutch: fromCard('dutchvander', 'ability'),
  "Han's reroll": fromCard('hansolo', 'dice'),
  Chewbacca: fromCard('chewbaccacrew', 'ability'),
  'Draw Their Fire': fromCard('drawtheirfire', 'ability'),
  Marksmanship: fromCard('marksmanship', 'dice'),
  "the torpedo's modifier": fromCard('protontorpedoes', 'dice'),
  "Expert Handling's lock shedding": fromCard('experthandling', 'ability'),
  'Squad Leader': fromCard('squadleader', 'action'),
  "Squad Leader's free action": actionCalled('a free action'),
  "Vader's second action": actionCalled('a second action'),
  'spending Stay on Target': ({ id }, { options }) =>
    id === `protontorpedoes:${PORT}` && options.some((other) => other.id.endsWith('keep-tokens')),
  "Han's arrival": ({ id }, { kind, seat }) => kind === 'deploy' && seat === 'han' && id !== DECLINE,
};

const [taken, declined] = [new Set<string>(), new Set<string>()];
const offeredIn = (decision: XWingDecision) =>
  Object.entries(ABILITIES).filter(([, uses]) => decision.options.some((option) => uses(option, decision)));
const refusalIn = ({ options }: XWingDecision) =>
  options.find(({ id }) => id.endsWith('keep-tokens')) ?? options.find(({ id }) => id === DECLINE);

/** Card actions that set up a rarer ability. */
const LEADS_TO: Record<string, string> = {
  marksmanship: 'Marksmanship',
  experthandling: "Expert Handling's lock shedding",
  squadleader: "Squad Leader's free action",
};

/** Goes for whichever half of an ability has yet to be seen, so that few games are needed. */
const curious: Driver = (decision, table, chance) => {
  for (const [name, uses] of offeredIn(decision)) {
    if (!taken.has(name)) return decision.options.find((option) => uses(option, decision))!;
    if (!declined.has(name)) return refusalIn(decision)!;
  }
  const isWanted = ({ card = '' }: XWingOption) => card in LEADS_TO && !declined.has(LEADS_TO[card]!);
  return decision.options.find(isWanted) ?? eager(decision, table, chance);
};

const MAX_GAMES = 120;

beforeAll(() => {
  const isComplete = () => Object.keys(ABILITIES).every((name) => taken.has(name) && declined.has(name));
  // Han arrives only in a game played from the start, and seed 2 has all four Rebel squads.
  for (let seed = 0; seed < MAX_GAMES && !isComplete(); seed++) {
    const match = seed < 2 ? newGame(2) : midGame(seed);
    for (const { decision, choice } of turnsOf(match, curious, 7)) {
      const option = decision.options.find(({ id }) => id === choice.option)!;
      for (const [name, uses] of offeredIn(decision)) {
        if (uses(option, decision)) taken.add(name);
        else if (option === refusalIn(decision)) declined.add(name);
      }
      expect(trenchRun.violations(stateOf(match))).toEqual([]);
    }
  }
});

describe('across seeded games, each optional ability is both taken and declined', () => {
  it.each(Object.keys(ABILITIES))('%s', (name) => {
    expect({ taken: taken.has(name), declined: declined.has(name) }).toEqual({ taken: true, declined: true });
  });
});
