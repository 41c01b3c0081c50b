// Puts a turning point into words.
import type { TurningPoint } from '@shared/review';
import { count, percent } from '@shared/words';
import type { Judgement } from '../search';
import { rounded, type Swing } from './graph';
import { briefingAt, type Moment } from './moments';
import type { Subject } from './subject';

const points = (chance: number) => count(Math.round(100 * chance), 'point');

function swingInWords(whose: string, { before, after, luck }: Swing): string {
  const [from, to, change] = [percent(before), percent(after), after - before];
  if (from === to) return `The chance for ${whose} stayed at ${from}.`;
  const cause = luck / change > 0.5 ? ', mostly by luck' : '';
  return `The chance for ${whose} then ${change > 0 ? 'rose' : 'fell'} from ${from} to ${to}${cause}.`;
}

export function turningPointAt(subject: Subject, moment: Moment, mistake: Judgement | null): TurningPoint {
  const { opened: step, round, seat, person, move, swing } = moment;
  const { view, decision } = briefingAt(subject, moment);
  const { about, chosen, better } = subject.rules.compare(view(), decision, move, mistake?.better ?? null);
  const { label } = subject.seat(seat);
  const who = person === null ? `The computer (${label})` : person === label ? person : `${person} (${label})`;
  const choice = `${who} chose “${chosen.label}”${about ? ` ${about}` : ''}.`;
  const common = { step, round, seat, person, chance: swing.before, ...(about && { about }), chosen };
  if (mistake && better) {
    const text =
      `${choice} “${better.label}” was better, by about ${points(mistake.difference)}. ${better.reason}`.trim();
    return { ...common, better, difference: rounded(mistake.difference), text };
  }
  const whose = subject.rules.contenders(view()).find(({ seats }) => seats.includes(seat))?.label ?? label;
  const text = `${choice} ${swingInWords(whose, swing)} No clearly better move was found.`;
  return { ...common, better: null, difference: rounded(swing.after - swing.before), text };
}
