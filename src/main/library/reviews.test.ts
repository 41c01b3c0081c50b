import type { Review } from '@shared/review';
import { expect, it, vi } from 'vitest';
import { refusal, type Client, type Desk } from '../transport/testing/desk';
import { MONOPOLY, TRENCH, concede, hasDials, stored, table } from '../transport/testing/tables';

const statesOf = ({ messages }: Client) => messages.flatMap((sent) => (sent.type === 'review' ? sent.state : []));
const settled = () => new Promise(setImmediate);

async function finishedReplay(): Promise<Desk> {
  const desk = await table(MONOPOLY, 'Ann', 'Bob');
  await concede(desk, 'rebels');
  await desk.show('openReplay', { id: 1 });
  return desk;
}

/** Keeps each review going until the test ends it. */
function holdReviews(desk: Desk) {
  const held: (PromiseWithResolvers<Review> & { signal: AbortSignal; tell(done: number): void })[] = [];
  desk.review = (_transcript, tell, signal) => {
    held.push({ ...Promise.withResolvers<Review>(), signal, tell });
    return held.at(-1)!.promise;
  };
  return held;
}

it('is refused until the game is over, and to anyone but the host', async () => {
  const desk = await table(MONOPOLY, 'Ann', 'Bob');
  expect(await desk.serve('startReview', {})).toEqual(refusal('No replay is open.'));
  expect((await desk.show('openReplay', { id: 1 })).replay?.isOver).toBe(false);
  expect(await desk.serve('startReview', {})).toEqual(refusal('only once it is over'));
  expect(await desk.serve('tryAgain', { step: 0 })).toEqual(refusal('Only a finished game'));
  const guest = await (await finishedReplay()).guest();
  expect(await guest.serve('startReview', {})).toEqual(refusal("Only the host's own window"));
  expect([...statesOf(desk), ...statesOf(guest)]).toEqual([]);
});

it('shows everyone its progress and its result, and works a game out only once', async () => {
  const desk = await finishedReplay();
  const review = vi.spyOn(desk, 'review');
  const early = await desk.guest();
  await Promise.all([desk.request('startReview', {}), desk.request('startReview', {})]);
  await vi.waitUntil(() => statesOf(desk).at(-1)?.status !== 'running', { timeout: 60_000 });
  const [done, progress] = [
    statesOf(desk).at(-1),
    statesOf(desk).flatMap((state) => ('done' in state ? state.done : [])),
  ];
  expect(done).toMatchObject({ status: 'done', review: { chances: [{ step: 0 }, { step: 1, rebels: 0 }] } });
  expect(progress.length).toBeGreaterThan(1);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(statesOf(early)).toEqual(statesOf(desk));
  expect(statesOf(await desk.guest())).toEqual([done]);

  await desk.show('openReplay', { id: 1 });
  await desk.request('startReview', {});
  expect(statesOf(desk).slice(-2)).toEqual([done, done]);
  expect(review).toHaveBeenCalledOnce();

  // The same branch can come to another end.
  await desk.show('openGame', { id: 1 });
  await desk.show('undo', {});
  await concede(desk, 'imperials');
  await desk.show('openReplay', { id: 1 });
  await desk.request('startReview', {});
  await vi.waitUntil(() => statesOf(desk).at(-1)?.status !== 'running', { timeout: 60_000 });
  expect(statesOf(desk).at(-1)).toMatchObject({ review: { chances: [{ step: 0 }, { rebels: 1 }] } });
});

it.each<[string, object]>([
  ['stopReview', {}],
  ['closeGame', {}],
  ['home', {}],
  ['openGame', { id: 1 }],
  ['tryAgain', { step: 0 }],
  ['deleteCampaign', { id: 1, deleted: true }],
])('stops at %s, and is heard of no more', async (method, params) => {
  const desk = await finishedReplay();
  const held = holdReviews(desk);
  await desk.request('startReview', {});
  expect(await desk.serve(method, params)).toMatchObject({ ok: true });
  expect(held[0]?.signal.aborted).toBe(true);
  held[0]!.tell(0.5);
  held[0]!.reject(new Error('Aborted.'));
  await settled();
  expect(statesOf(desk).map(({ status }) => status)).toEqual(
    method === 'stopReview' ? ['running', 'stopped'] : ['running'],
  );
  expect(desk.faults).toEqual([]);
});

it('says why it failed, and can be started again', async () => {
  const desk = await finishedReplay();
  const held = holdReviews(desk);
  await desk.request('startReview', {});
  held[0]!.reject(new Error('The thread died.'));
  await settled();
  await desk.request('startReview', {});
  expect(statesOf(desk).slice(1)).toEqual([
    { status: 'failed', message: 'The thread died.' },
    { status: 'running', done: 0 },
  ]);
});

/** The game is conceded at an action while dials are hidden, or once that round is over. */
async function triedAgain(isRoundFlown: boolean) {
  const desk = await table(TRENCH, 'Ann', null);
  const at = await desk.playUntil(({ decisions: [open] }) => open?.kind === 'action' && hasDials(desk));
  if (isRoundFlown) await desk.playUntil(({ view }) => view.phase === 'combat' || view.round > at.view.round);
  await desk.show('standIn', { seat: at.decisions[0]!.seat, on: true });
  const { step: last } = await concede(desk, 'rebels');
  await desk.show('openReplay', { id: 1 });
  expect(await desk.serve('tryAgain', { step: last })).toEqual(refusal('no decision at step'));
  return { desk, at, again: await desk.show('tryAgain', { step: at.step }) };
}

it('tries again at the very decision, with the same people and no stand-in', async () => {
  const { desk, at, again } = await triedAgain(true);
  expect(again).toMatchObject({ save: { branch: 2 }, holders: at.holders, decisions: at.decisions, automatic: null });
  expect(again.view).toEqual(at.view);
  expect(stored(desk).log().events.at(-1)?.text).toContain('The dials stay as they were set.');
  expect(desk.saved.result?.ending).toBe('conceded');
});

it('goes back to planning if the dials were never revealed', async () => {
  const { desk, again } = await triedAgain(false);
  expect(again.view.phase).toBe('planning');
  expect(hasDials(desk)).toBe(false);
});
