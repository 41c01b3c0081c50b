// A bot whose "search" shows which threads did its jobs. It is told how to behave by its request's `game`.
import { threadId } from 'node:worker_threads';
import type { Errand } from '../sharing';
import { shareFor } from '../sharing';

const JOBS = 40;
const GIVE_UP_MS = 60_000;

/** `seen` is a shared cell, which a helper sets when it begins a job. */
export default ({ game, seen, errand }: { game: string; seen: Int32Array; errand: Errand }) => {
  const share = shareFor(errand);
  const job = (value: number) => (): [number, number] => {
    if (!errand.board) Atomics.wait(seen, 0, 0, GIVE_UP_MS);
    else {
      Atomics.store(seen, 0, 1);
      Atomics.notify(seen, 0);
      if (game === 'dying') process.exit(1);
    }
    return [value / 3, threadId];
  };
  const batch = (from: number) => share(Array.from({ length: JOBS }, (_, place) => job(from + place)));
  for (const end = Date.now() + GIVE_UP_MS; game === 'endless' && Date.now() < end;) batch(0);
  return { option: game, payload: [...batch(0), ...batch(JOBS)] };
};
