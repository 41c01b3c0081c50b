import { expect, test } from 'vitest';
import { gradeInWords } from './grades';
import type { Feat } from './mission';

const challenge = (gold: Feat) =>
  ({ side: 'rebels', opponent: 'cadet', difficulty: 'easy', minutes: 5, silver: { byRound: 9 }, gold }) as const;

test.each<[Feat, string]>([
  [{}, 'Win'],
  [{ kills: 0 }, 'Win'],
  [{ losses: 0, damage: 0 }, 'Win, lose no ship and take no damage'],
  [{ byRound: 4, kills: 1 }, 'Win by round 4 and destroy 1 ship'],
  [{ losses: 2, damage: 3 }, 'Win, lose at most 2 ships and take at most 3 damage'],
])('words the feat %j', (feat, words) => expect(gradeInWords(challenge(feat), 'gold')).toBe(words));

test('any win earns bronze', () => expect(gradeInWords(challenge({ kills: 3 }), 'bronze')).toBe('Win'));
