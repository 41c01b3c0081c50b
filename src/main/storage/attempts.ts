// A saved game as a try at a challenge: whether it is still fair, and the best that it may set.
import type { ChallengeTerms } from '@engine/game';
import { TABLE, type Position } from '@engine/match';
import type { Attempt } from '@shared/challenges';
import { LEVELS, levelOf, type Holder, type Seat } from '@shared/play';
import { capitalised } from '@shared/words';
import { bestAt, keepIfBest } from './bests';
import type { Branch } from './branch';
import { OWN_TITLE } from './rows';
import type { Sql } from './sql';

const notKept = (cause: string) => `This try cannot set a best, since ${cause}.`;

function whyUnfair({ side, opponent }: ChallengeTerms, seat: Seat, holder: Holder | undefined): string | null {
  const level = levelOf(holder);
  if (seat.side === side) return level && 'the computer has played on the challenger’s side';
  if (!level) return 'a person has played the computer’s side';
  return LEVELS.indexOf(level) < LEVELS.indexOf(opponent) ? `the computer was below ${capitalised(opponent)}` : null;
}

/** Its changes belong in the transaction of the move that causes them, so that a crash loses neither or both. */
export class Referee {
  constructor(
    private readonly sql: Sql,
    private readonly branch: Branch,
    readonly terms: ChallengeTerms,
  ) {}

  get attempt(): Attempt {
    const { key, next } = this.terms;
    return { best: bestAt(this.sql, key), whyNotKept: this.whyNotKept(), next: next?.title ?? null };
  }

  /** Each choice is judged as it is made, since a seat may be lent and taken back. */
  judge({ choice, state }: Position): void {
    const { seats, holders, origin } = this.branch;
    const seat = choice?.decision === TABLE ? undefined : seats.find(({ id }) => id === choice?.seat);
    const cause = seat && whyUnfair(this.terms, seat, holders[seat.id]);
    if (cause) this.disqualify(cause);
    const win = origin.game.result(state) && origin.game.challenges?.winIn(state);
    if (win && !this.whyNotKept()) keepIfBest(this.sql, this.terms.key, win);
  }

  /** It is a note, so the log says it once and no undo takes it back. */
  disqualify(cause: string): void {
    if (!this.whyNotKept()) this.branch.notes.add({ kind: 'unfair', text: notKept(cause) });
  }

  private whyNotKept(): string | null {
    const note = this.branch.notes.all().find(({ kind }) => kind === 'unfair' || kind === 'start');
    return note?.kind === 'start'
      ? notKept('it was played on from a replay, save point or copy')
      : (note?.text ?? null);
  }
}

/** The latest campaign that holds games of this title and no others. */
export const campaignOfTries = (sql: Sql, title: string): number | undefined =>
  sql.get<{ id: number }>(
    `SELECT campaigns.id FROM campaigns JOIN games ON campaigns.id = campaign_id WHERE deleted_at IS NULL
     GROUP BY campaigns.id HAVING min(${OWN_TITLE} IS ?) ORDER BY recency DESC`,
    title,
  )?.id;
