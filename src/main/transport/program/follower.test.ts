import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { Follower } from './follower';

/** Each step has one event, whose text is its number. It has had steps 0 to 2 of epoch 1. */
function following() {
  const [asked, passed] = [[], []];
  const visit = Object.assign(new EventEmitter(), { send: (_method, { cursor }) => asked.push(cursor) });
  const follower = new Follower(visit, (_update, events) => passed.push(...events.map(({ text }) => text)));
  function receive(type: string, epoch: number, [from, step]: number[], isFresh = false, branch = 1) {
    const events = Array.from({ length: step - from + 1 }, (_, place) => ({ type: 'moved', text: from + place }));
    const update = { save: { branch }, epoch, step, note: 0, events, logFrom: isFresh ? from : null };
    visit.emit('table', { type, update });
  }
  receive('joined', 1, [0, 2], true);
  return { visit, follower, asked, passed, receive };
}

it('passes a repeated update on once', () => {
  const { passed, receive } = following();
  for (const type of ['update', 'update', 'joined']) receive(type, 1, [3, 4]);
  expect(passed).toEqual([0, 1, 2, 3, 4]);
});

it('asks a restarted host for what it missed, however often it is cut off while asking', () => {
  const { visit, follower, asked, passed, receive } = following();
  for (let epoch = 2; epoch <= 30; epoch++) {
    visit.emit('offline');
    receive('joined', epoch, [0, 4], true);
  }
  receive('update', 30, [5, 5]);
  expect([follower.current, asked.at(-1)]).toEqual([null, { epoch: 30, step: 2, note: 0 }]);
  receive('joined', 30, [3, 5]);
  expect(passed).toEqual([0, 1, 2, 3, 4, 5]);
});

it('goes on with the end of the log if it is too far behind for the rest', () => {
  const { follower, asked, passed, receive } = following();
  for (let answered = 0; answered < asked.length && answered < 100; answered++) receive('joined', 2, [300, 301], true);
  expect([follower.current?.step, passed]).toEqual([301, [0, 1, 2, 300, 301]]);
});

it('passes nothing on for an undo, and the whole log of another game', () => {
  const { passed, receive } = following();
  receive('update', 2, [0, 1], true);
  receive('update', 2, [2, 2]);
  receive('joined', 3, [0, 0], true, 2);
  expect(passed).toEqual([0, 1, 2, 2, 0]);
});
