// BR-86: the players still in may agree to set, move or lift the limit.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { limitRefusalSchema } from '@shared/battle-monopoly/bargaining';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { DECLINE, PROPOSE_LIMIT } from '@shared/battle-monopoly/decision';
import { limitInWords } from '@shared/battle-monopoly/phrases';
import { MAX_ROUND_LIMIT, roundLimitSchema } from '@shared/battle-monopoly/setup';
import type { Table } from '@shared/battle-monopoly/table';
import { capitalised } from '@shared/words';
import { z } from 'zod';
import type { Frame, FrameOf } from '../frames';
import { rivalsOf } from '../players';
import { decline, type Entry, type Prompt } from '../prompt';
import { interrupt, note, noting, type Play } from '../state';
import { countProposal, whyNoMoreProposals } from '../turn/proposals';
import { explaining } from '../turn/refusals';
import { limitObjection } from './lead';

const payloadSchema = z.strictObject({ rounds: roundLimitSchema });

const inWords = (rounds: number | null) =>
  rounds === null ? 'play with no round limit' : `end the game after round ${rounds}`;

export function limitEntry(table: Table, player: CharacterId): Entry {
  const allowed = { min: table.round, max: MAX_ROUND_LIMIT };
  const option = { id: PROPOSE_LIMIT, verb: 'roundLimit', label: 'Propose a round limit', rounds: allowed } as const;
  const why = whyNoMoreProposals(table, player, 'proposals');
  if (why) return { ...option, ...why };
  return {
    ...option,
    read(payload) {
      const { rounds } = parseOrRefuse(payloadSchema, payload, 'That round limit', 'BR-86');
      if (rounds !== null && rounds < allowed.min)
        throw new Refusal({ reason: `Round ${rounds} is already over.`, rule: 'BR-86' });
      if (rounds === table.settings.roundLimit)
        throw new Refusal({ reason: 'That is the limit already.', rule: 'BR-86' });
      return [{ type: 'proposeLimit', player, rounds }];
    },
  };
}

export function askNext(from: CharacterId, rounds: number | null, [player, ...others]: CharacterId[]): Frame {
  return player ? { type: 'answerLimit', player, from, rounds, others } : { type: 'setRoundLimit', rounds };
}

export function proposeLimit(play: Play, { player, rounds }: FrameOf<'proposeLimit'>): void {
  countProposal(play.table, player, 'proposals');
  note(play, player, 'BR-86', `${nameOf(player)} proposed to ${inWords(rounds)}.`);
  const voters = rivalsOf(play.table, player).map(({ id }) => id);
  interrupt(play, askNext(player, rounds, voters));
}

export function limitPrompt({ table }: Play, { player, from, rounds, others }: FrameOf<'answerLimit'>): Prompt {
  return {
    seat: player,
    kind: 'roundLimit',
    rule: 'BR-86',
    prompt: `${nameOf(from)} proposes to ${inWords(rounds)}`,
    hint: limitInWords(table.settings),
    offer: { from, refusal: DECLINE },
    vote: { rounds, limit: table.settings.roundLimit },
    entries: [
      { id: 'accept', verb: 'accept', label: 'Agree', effects: [askNext(from, rounds, others)] },
      decline('Refuse', [noting(player, 'BR-86', `${nameOf(player)} refused, so the limit stays as it was.`)]),
      explaining((payload) => {
        const { cause, favours } = parseOrRefuse(limitRefusalSchema, payload, 'That refusal', 'BR-86');
        const why = limitObjection(table, favours, cause);
        if (!why) throw new Refusal({ reason: 'That is not how the game stands.', rule: 'BR-86' });
        return [
          noting(player, 'BR-86', `${nameOf(player)} refused, so the limit stays as it was: ${why}.`),
          { type: 'hearRefusal', player: from, from: player, rule: 'BR-86', objection: `${capitalised(why)}.` },
        ];
      }),
    ],
  };
}

/** BR-97. A vote that is open lapses, or it could undo the call. */
export function callGame(play: Play): void {
  const { table } = play;
  table.settings = { ...table.settings, roundLimit: table.round };
  play.stack = play.stack.filter(({ type }) => type !== 'answerLimit');
  note(play, null, 'BR-97', `The game was called: it ends on net worth after round ${table.round}.`);
}

export function setRoundLimit(play: Play, { rounds }: FrameOf<'setRoundLimit'>): void {
  play.table.settings = { ...play.table.settings, roundLimit: rounds };
  // Time can run out during the vote, and the new limit then counts only if the finishing time is moved.
  const isOverruled = play.table.isTimeUp && rounds !== play.table.round;
  const however = isOverruled ? ' But time is up, so this round is still the last.' : '';
  note(play, null, 'BR-86', `Everyone agreed to ${inWords(rounds)}.${however}`);
}
