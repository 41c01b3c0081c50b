import { TABLE_NOTE } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { type Desk, refusal } from '../../transport/testing/desk';
import {
  GAMES,
  TRENCH,
  concede,
  hasDials,
  pastARoll,
  picture,
  plain,
  playAny,
  table,
  toRound,
  wholeLog,
} from '../../transport/testing/tables';

/** Each marks the present step, and gives a way to start a branch there later. */
const WAYS = Object.entries({
  'a replay': async (desk: Desk) => {
    const { step } = desk.shown;
    return async () => {
      await desk.show('openReplay', { id: 1 });
      await desk.show('replayTo', { step });
      return desk.show('playOn', {});
    };
  },
  'a save point': async (desk: Desk) => {
    await desk.request('addSavePoint', { name: 'Before "it"' });
    const { id } = (await desk.request('savePoints', {})).at(-1)!;
    return () => desk.show('loadSavePoint', { id });
  },
});

describe.each(WAYS)('playing on from %s', (_way, mark) => {
  it.each(GAMES)('starts a branch of %s and destroys nothing', async (game) => {
    const desk = await table(game, 'Ann', null);
    await desk.playUntil(({ view, automatic }) => view.round >= 2 && !automatic && !hasDials(desk));
    const [there, log] = [desk.shown, desk.store.log(1)];
    const branchOff = await mark(desk);
    await toRound(desk, there.view.round + 1);
    const mainLine = () => [desk.saved.position, desk.store.log(1), desk.store.read(1).path()];
    const before = mainLine();

    desk.relaunch();
    expect(await branchOff()).toMatchObject({
      save: { branch: 2, campaign: 1 },
      replay: null,
      history: { whyNoRedo: { reason: 'There is no choice to redo.' } },
    });
    expect(picture(desk.shown)).toEqual({ ...picture(there), step: there.step + 1 });
    expect(await wholeLog(desk)).toEqual([...log, expect.objectContaining({ type: TABLE_NOTE, text: expect.stringContaining('new dice') })]);
    for (let turn = 0; turn < 30; turn++) await playAny(desk, 7);
    expect(plain(await wholeLog(desk))).toEqual(desk.store.log(2));
    expect(mainLine()).toEqual(before);
    expect((await desk.request('campaign', { id: 1 })).games[0]?.branches).toHaveLength(2);
    expect((await desk.request('home', {})).resumable?.id).toBe(2);
  });

  it.each([1, 2])(
    "goes back to the start of round %i's planning, from any step with a dial unrevealed",
    async (round) => {
      const desk = await table(TRENCH, 'Ann', 'Bob');
      const start = await desk.playUntil(({ view, curtain }) => view.round === round && curtain);
      const ways = [];
      let lastPhase = '';
      while (desk.shown.view.phase === 'planning' || hasDials(desk)) {
        lastPhase = desk.shown.view.phase;
        ways.push(await mark(desk));
        await desk.next();
      }
      expect([ways.length > 15, lastPhase]).toEqual([true, 'activation']);
      for (const branchOff of ways) {
        expect(await branchOff()).toMatchObject({ step: start.step + 1, curtain: start.curtain });
        expect((await desk.next()).view.dials).toEqual({});
      }
    },
  );
});

describe.each(GAMES)('%s', (game) => {
  it('keeps a save point whose step was undone and played over', async () => {
    const desk = await table(game, 'Ann', null, { friendly: true });
    await pastARoll(desk);
    const there = plain(desk.shown.view);
    await desk.request('addSavePoint', { name: 'x'.repeat(80) });
    await desk.show('undo', {});
    await desk.next();
    await desk.show('loadSavePoint', { id: 1 });
    expect(desk.shown.view).toEqual(there);
    expect(await desk.serve('loadSavePoint', { id: 2 })).toEqual(refusal('no longer exists'));
  });

  it('does not play on from the ending itself', async () => {
    const desk = await table(game, 'Ann', 'Bob');
    const { step } = await concede(desk, 'rebels');
    await desk.show('openReplay', { id: 1 });
    await desk.show('replayTo', { step });
    expect(await desk.serve('playOn', {})).toEqual(refusal('over at this step'));
  });
});
