// Has each draft reviewed by the main process, and keeps it in the saves.
import { capitalised } from '@shared/words';
import type { Scenario, ScenarioReview } from '@shared/x-wing/scenario';
import { request, tryRequest } from '../../../client/requests';
import { rollOf, scenarioOf, thingAt, type Draft, type Roll, type Thing } from './draft';

/** A draft, with what the review said of it. */
export interface Checked {
  draft: Draft;
  scenario: Scenario;
  roll: Roll;
  problems: { reason: string; thing: Thing }[];
}

export const isAlike = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function checkedBy(review: ScenarioReview, draft: Draft, known: Roll = new Map()): Checked {
  const roll = new Map([...known, ...rollOf(draft, review)]);
  const problems = review.problems.map(({ reason, field }) => ({
    reason: capitalised(reason),
    thing: thingAt(draft, field),
  }));
  return { draft, roll, problems, scenario: scenarioOf(draft, roll) };
}

/** A review that fails is a problem like any other, so that the draft is still kept. */
async function reviewed(scenario: Scenario): Promise<ScenarioReview> {
  const reply = await tryRequest('reviewScenario', { scenario });
  return reply.ok ? reply.value : { squads: [], problems: [{ reason: reply.message, field: [] }] };
}

/** The review names the ships. If a name that is in use has changed, it is asked again with the new one. */
export async function check(draft: Draft, known: Roll): Promise<Checked> {
  const guess = scenarioOf(draft, known);
  const first = checkedBy(await reviewed(guess), draft, known);
  return isAlike(first.scenario, guess) ? first : checkedBy(await reviewed(first.scenario), draft, first.roll);
}

/** Its calls must not overlap, or a new scenario would be made twice. */
export function keeperOf(original: Scenario, givenId: number | undefined) {
  let [id, kept] = [givenId, original];
  return {
    id: () => id,
    /** Whether it is now safe. One that has not changed is written only if it must have an id. */
    async keep(scenario: Scenario, { needsId = false } = {}): Promise<boolean> {
      if (isAlike(scenario, kept) && !(needsId && id === undefined)) return true;
      const reply = await request('keepScenario', { ...(id !== undefined && { id }), scenario });
      if (reply !== undefined) [id, kept] = [reply, scenario];
      return reply !== undefined;
    },
    /** A new scenario whose every change was undone was only a look at the editor. */
    async dropIfUnchanged(): Promise<void> {
      if (givenId !== undefined || id === undefined || !isAlike(kept, original)) return;
      await request('deleteScenario', { id });
      id = undefined;
    },
  };
}
