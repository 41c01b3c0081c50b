import { TOOK_BACK } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { type Desk, refusal } from '../../transport/testing/desk';
import { GAMES, concede, pastARoll, picture, plain, stored, table, wholeLog } from '../../transport/testing/tables';

const confessions = async (desk: Desk) => (await wholeLog(desk)).filter(({ type }) => type === TOOK_BACK).length;
const position = (desk: Desk) => plain(picture(desk.shown));

/** Gives the position before a choice that can be undone, having made it. */
async function makeUndoable(desk: Desk) {
  for (;;) {
    await desk.playUntil(({ automatic, curtain }) => !automatic && !curtain);
    const before = position(desk);
    await desk.next();
    if (!desk.shown.history.whyNoUndo) return before;
  }
}

describe.each(GAMES)('%s', (game) => {
  it('has nothing to undo or redo at first', async () => {
    const desk = await table(game, 'Ann', 'Bob');
    expect(await desk.serve('undo', {})).toEqual(refusal('no choice to undo'));
    expect(await desk.serve('redo', {})).toEqual(refusal('no choice to redo'));
  });

  it("goes back through each of a person's choices to the last roll, passing over the computer's and the routine", async () => {
    const desk = await table(game, 'Ann', null);
    let asked: ReturnType<typeof position>[] = [];
    let undone = 0;
    while (desk.shown.view.round < (game === 'trench-run' ? 3 : 8)) {
      const { step, automatic } = desk.shown;
      if (!automatic) {
        const here = position(desk);
        for (const earlier of asked.toReversed()) {
          await desk.show('undo', {});
          expect(position(desk)).toEqual(earlier);
          undone++;
        }
        expect(await desk.serve('undo', {})).toEqual(refusal(desk.shown.history.whyNoUndo!.reason));
        for (let redone = 0; redone < asked.length; redone++) await desk.show('redo', {});
        expect(position(desk)).toEqual(here);
        expect(desk.shown.history.whyNoRedo).not.toBeNull();
        asked.push(here);
      }
      await desk.next();
      const saved = stored(desk);
      if (saved.steps.path(saved.head, step + 1).some(({ reveals }) => reveals)) asked = [];
    }
    expect(undone).toBeGreaterThan(3);
  });

  it('keeps undo and redo across a restart, until a new choice ends redo', async () => {
    const desk = await table(game, 'Ann', null);
    const before = await makeUndoable(desk);
    const after = position(desk);
    await desk.restart();
    await desk.show('undo', {});
    expect((await desk.restart()).history.whyNoRedo).toBeNull();
    expect(position(desk)).toEqual(before);
    await desk.show('redo', {});
    expect(position(desk)).toEqual(after);
    await desk.show('undo', {});
    expect((await desk.next()).history.whyNoRedo).not.toBeNull();
    await desk.restart();
    expect(await desk.serve('redo', {})).toEqual(refusal('no choice to redo'));
  });

  it.each([
    ['drops', ['undo'], 0],
    // The question is then the same again, and so is its answer.
    ['makes', ['undo', 'redo'], 1],
  ])('%s the move of a bot that thought through %j', async (_does, methods, steps) => {
    const desk = await table(game, 'Ann', null, { friendly: true });
    await desk.playUntil(
      ({ automatic, holders, history }) => automatic && holders[automatic]?.type === 'computer' && !history.whyNoUndo,
    );
    const finish = await desk.holdBot();
    for (const method of methods) await desk.show(method, {});
    const { head, tip } = stored(desk);
    await finish();
    expect(stored(desk)).toMatchObject({ head: head + steps, tip: tip + steps });
  });

  it('goes back past a roll only in a friendly game, and the log says so for good', async () => {
    const desk = await table(game, 'Ann', null);
    await pastARoll(desk);
    expect(await desk.serve('undo', {})).toEqual(refusal('last roll, draw or reveal'));
    await desk.show('setFriendly', { on: true });
    expect(await confessions(desk)).toBe(0);
    await desk.show('undo', {});
    expect(await confessions(desk)).toBe(1);
    await desk.restart();
    expect(await confessions(desk)).toBe(1);

    for (const move of 'nnunuuunnuuuun') {
      if (move === 'n') await desk.next();
      else if (!desk.shown.history.whyNoUndo) await desk.show('undo', {});
      expect(await confessions(desk)).toBeGreaterThan(0);
    }
    await desk.show('setFriendly', { on: false });
    while (!desk.shown.history.whyNoUndo) await desk.show('undo', {});
    expect(desk.store.log(1).map(({ type }) => type)).toContain(TOOK_BACK);
  });

  it('takes an undone concession out of the standings, and a redone one back in', async () => {
    const desk = await table(game, 'Ann', 'Bob');
    const wins = async () =>
      (await desk.request('campaign', { id: 1 })).standings.map(({ name, won, played }) => `${name} ${won}/${played}`);
    await concede(desk, 'rebels');
    expect(await wins()).toEqual(['Bob 1/1', 'Ann 0/1']);
    expect((await desk.show('undo', {})).result).toBeNull();
    expect(await wins()).toEqual(['Ann 0/0', 'Bob 0/0']);
    expect((await desk.request('home', {})).resumable?.id).toBe(1);
    await desk.show('redo', {});
    expect(await wins()).toEqual(['Bob 1/1', 'Ann 0/1']);
  });

  it('undoes just the concession of a person who has a stand-in', async () => {
    const desk = await table(game, 'Ann', null);
    await makeUndoable(desk);
    for (const [seat, { type }] of Object.entries(desk.shown.holders))
      if (type === 'person') await desk.show('standIn', { seat, on: true });
    const { step } = desk.shown;
    await concede(desk, 'rebels');
    expect(await desk.show('undo', {})).toMatchObject({ step, result: null });
  });
});
