import type { Match } from '@engine/match';
import type { Decision, Suggestion } from '@shared/play';
import { botRequest, type Think } from '../bot-thread';

/** What `ace` would do in this seat, from this seat's view. It changes nothing. */
export async function suggestionFor(match: Match, decision: Decision, think: Think): Promise<Suggestion> {
  const advice = await think({ ...botRequest(match, decision, 'ace'), advises: true });
  const offered = [...decision.options, ...decision.forms].find(({ id }) => id === advice.option);
  if (!offered || !('reason' in advice)) throw new Error('The computer suggested a move that is not on offer.');
  return { ...advice, label: advice.label ?? offered.label };
}
