// What the saves need to know of a challenge, to keep its best.
import type { ChallengeTerms } from '@engine/game';
import type { Best } from '@shared/challenges';
import { gradeEarned } from '@shared/x-wing/grades';
import type { Scenario } from '@shared/x-wing/scenario';
import type { View } from '@shared/x-wing/view';
import { gradeAids } from '../../aids/grades';
import { challengeSetups } from '.';

/** The same whatever the order of its fields. */
const textOf = (scenario: Scenario) =>
  JSON.stringify(scenario, (_name, value: unknown) =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );

/** A built-in one goes by its id, so that a new release keeps its best. Any other goes by all that it says. */
export function termsOf(scenario: Scenario, builtIn = challengeSetups()): ChallengeTerms | null {
  if (!scenario.challenge) return null;
  const text = textOf(scenario);
  const place = builtIn.findIndex((setup) => textOf(setup.scenario) === text);
  const following = place < 0 ? undefined : builtIn[place + 1];
  return {
    key: builtIn[place]?.id ?? text,
    side: scenario.challenge.side,
    opponent: scenario.challenge.opponent,
    next: following ? { title: following.scenario.title, setup: following } : null,
  };
}

export function winIn(view: View): Best | null {
  const grade = gradeEarned(gradeAids(view));
  return grade && { grade, rounds: view.round };
}
