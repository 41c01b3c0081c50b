// The Trench Run's handicaps and house rules: their choices, their words and whom each helps.
import type { Side } from '@shared/play';
import { count } from '@shared/words';
import { ROUND_RANGE, TURRET_CHOICES, USUAL_ROUNDS, setupSchema, usualHanRound } from '@shared/x-wing/setup';
import { z } from 'zod';

const { rounds, turrets, hardTurrets, hanRound, tiesReturn } = setupSchema.shape;
export const houseRulesSchema = z.object({ rounds, turrets, hardTurrets, hanRound, tiesReturn });
export type HouseRules = z.infer<typeof houseRulesSchema>;

export const AS_WRITTEN: HouseRules = { hardTurrets: false };

interface RuleChoice {
  words: string;
  /** Null for the written rule. */
  helps: Side | null;
  isPicked: boolean;
  /** All the rules, with this one chosen. */
  rules: HouseRules;
}

export interface RuleRow {
  title: string;
  about: string;
  choices: RuleChoice[];
}

const from = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

const TURRETS = {
  all: 'All the turrets',
  surface: 'No turrets in the trench',
  trench: 'No turrets on the surface',
  none: 'No turrets',
};

/** Han cannot come after the last round, and turrets that are not there cannot be harder. */
const tidy = (rules: HouseRules): HouseRules => ({
  ...rules,
  hanRound: rules.hanRound && Math.min(rules.hanRound, rules.rounds ?? USUAL_ROUNDS),
  hardTurrets: rules.hardTurrets && rules.turrets !== 'none',
});

/** A rule that has no bearing on this game has no row. */
export function ruleRows(rules: HouseRules, hasHan: boolean): RuleRow[] {
  function choices<Key extends keyof HouseRules, Value extends NonNullable<HouseRules[Key]>>(
    key: Key,
    values: readonly Value[],
    written: Value,
    say: (value: Value) => [words: string, helps: Side],
  ): RuleChoice[] {
    return values.map((value) => {
      const [words, helps] = say(value);
      return {
        words,
        helps: value === written ? null : helps,
        isPicked: value === (rules[key] ?? written),
        rules: tidy({ ...rules, [key]: value === written ? AS_WRITTEN[key] : value }),
      };
    });
  }
  const last = rules.rounds ?? USUAL_ROUNDS;
  const usualHan = usualHanRound(last);
  const rows = [
    {
      title: 'Rounds',
      about: 'The time that the Rebels have. More helps them, and fewer the Imperials.',
      choices: choices('rounds', from(ROUND_RANGE.min, ROUND_RANGE.max), USUAL_ROUNDS, (limit: number) => [
        count(limit, 'round'),
        limit > USUAL_ROUNDS ? 'rebels' : 'imperials',
      ]),
    },
    {
      title: 'Turrets',
      about: 'Taking some away helps the Rebels.',
      choices: choices('turrets', TURRET_CHOICES, 'all', (kept) => [TURRETS[kept], 'rebels']),
    },
    rules.turrets !== 'none' && {
      title: 'Turrets’ aim',
      about: 'Harder turrets count their focus results as hits, which helps the Imperials.',
      choices: choices('hardTurrets', [false, true], false, (isHard) => [
        isHard ? 'Harder turrets' : 'Usual turrets',
        'imperials',
      ]),
    },
    hasHan && {
      title: 'Han’s arrival',
      about: 'Rebel losses may bring him before it. Sooner helps the Rebels, and later the Imperials.',
      choices: choices('hanRound', from(1, last), usualHan, (round) => [
        `Han by round ${round}`,
        round < usualHan ? 'rebels' : 'imperials',
      ]),
    },
    {
      title: 'Returning TIEs',
      about: 'If lost TIEs stay lost, that helps the Rebels.',
      choices: choices('tiesReturn', [true, false], true, (comeBack) => [
        comeBack ? 'Lost TIEs return' : 'Lost TIEs stay lost',
        'rebels',
      ]),
    },
  ];
  return rows.filter((row) => row !== false);
}

export const changesIn = (rows: RuleRow[]): RuleChoice[] =>
  rows.flatMap(({ choices }) => choices.filter(({ isPicked, helps }) => isPicked && helps));
