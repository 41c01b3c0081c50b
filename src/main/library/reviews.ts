// The review of the replay that is on the table. It stops when that is left, and is worked out only once in a run.
import { createHash } from 'node:crypto';
import { Refusal } from '@engine/refusal';
import type { Review } from '@shared/review';
import { ReplaySession } from '../host/replay-session';
import { NOT_OVER } from '../review';
import { reviewer } from '../review/reviewer';
import { transcriptOf, type Transcript } from '../storage/transcript';
import type { Handlers, Services } from './services';

/** A branch's id would not do: its head moves with undo, and after a deletion or a restore it is another game's. */
function fingerprintOf({ rows, holders }: Transcript): string {
  const hash = createHash('sha256').update(JSON.stringify(holders));
  for (const { marks, choice, state } of rows) hash.update(`${marks}${choice}`).update(state);
  return hash.digest('hex');
}

export function reviewHandlers({ host, review = reviewer() }: Services) {
  const finished = new Map<string, Review>();
  let running: AbortController | undefined;

  function stop(): void {
    running?.abort();
    running = undefined;
  }
  host.on('opened', stop).on('closed', stop);

  return {
    startReview() {
      const { table } = host;
      if (!(table?.session instanceof ReplaySession)) throw new Refusal('No replay is open.');
      if (!table.session.isOver) throw new Refusal(NOT_OVER);
      if (running) return;
      const transcript = transcriptOf(table.session.branch);
      const key = fingerprintOf(transcript);
      const known = finished.get(key);
      if (known) return table.showReview({ status: 'done', review: known });

      const { signal } = (running = new AbortController());
      const show: typeof table.showReview = (state) => {
        if (signal.aborted) return;
        if (state.status !== 'running') stop();
        table.showReview(state);
      };
      show({ status: 'running', done: 0 });
      review(transcript, (done) => show({ status: 'running', done }), signal)
        .then((made) => {
          finished.set(key, made);
          show({ status: 'done', review: made });
        })
        .catch((error: unknown) => {
          if (!signal.aborted) show({ status: 'failed', message: host.failureFor(error).message });
        });
    },
    stopReview() {
      if (running) host.table?.showReview({ status: 'stopped' });
      stop();
    },
  } satisfies Partial<Handlers>;
}
