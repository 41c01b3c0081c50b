import { beatsOf, diceOf, isTask } from '@engine/lesson';
import { Match } from '@engine/match';
import { NO_GOODS } from '@shared/battle-monopoly/table';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { describe, expect, it } from 'vitest';
import { lessonFor } from '../../games/registry';
import { Desk, refusal } from '../../transport/testing/desk';
import { Learner } from '../../transport/testing/lessons';

describe.each(['trench-run', 'battle-monopoly'])('the lesson for %s', (game) => {
  const lesson = lessonFor(game);

  it('plays to a win on the engine, with no violation and no die left over', () => {
    const beats = beatsOf(lesson);
    const match = new Match({ ...lesson, seed: 0 }, { step: 0, choice: null, ...lesson.opening(diceOf(beats)) });
    for (const { seat, option, payload } of beats.flatMap(({ move }) => move ?? [])) {
      const decision = match.waiting.find((open) => open.seat === seat)!.id;
      match.choose({ seat, decision, option, ...(payload !== undefined && { payload }) });
      expect(match.game.violations(match.position.state)).toEqual([]);
    }
    expect(match.result!.seats).toContain(lesson.learner);
    const { secrets } = match.position.state.context as { secrets: { chance: { script: object } } };
    expect(Object.values(secrets.chance.script).flat()).toEqual([]);
  });

  it('takes about ten minutes', () => {
    const moves = lesson.pages.flatMap((page) => page.moves ?? []);
    const tasks = moves.filter(isTask).map(({ task }) => task);
    const words = [...lesson.pages.flatMap(({ title, text }) => [title, text]), ...tasks].join(' ').split(' ').length;
    // 150 words a minute, 6 seconds to find each control, and 1 to watch each move.
    expect(Math.abs(words / 150 + (6 * tasks.length + moves.length) / 60 - 10)).toBeLessThan(1.5);
  });

  it('refuses every other choice at every step, and saves nothing', async () => {
    const learner = await new Learner(game).start();
    const { desk } = learner;
    await desk.request('saveSettings', { ...DEFAULT_SETTINGS, routine: { order: false, turrets: false, dice: false } });
    while (learner.page.waitsFor !== 'nothing') {
      const { waitsFor, task } = learner.page;
      const { step, decisions } = desk.shown;
      for (const { seat, id, barred } of decisions)
        for (const option of barred)
          expect(await desk.serve('choose', { seat, decision: id, option: option.id })).toEqual(refusal('lesson'));
      if (waitsFor === 'reading' && decisions.length > 0)
        expect(await desk.serve('choose', learner.choice)).toEqual(refusal('press Next'));
      if (waitsFor === 'choice') {
        const { seat, decision, option } = learner.choice;
        expect(decisions.flatMap(({ options, forms }) => [...options, ...forms]).map(({ id }) => id)).toEqual([option]);
        expect(await desk.serve('choose', { ...learner.choice, payload: {} })).toEqual(refusal(task!));
        expect(await desk.request('suggest', { seat, decision })).toMatchObject({ option });
        expect(await desk.show('lessonNext', {})).toMatchObject({ step, lesson: { task } });
      }
      await learner.goOn();
    }
    expect(learner.page.number).toBe(lesson.pages.length);
    expect(learner.page.earlier).toHaveLength(lesson.pages.length - 1);
    expect((await desk.request('story', {})).figures).not.toEqual([]);
    expect(desk.store.sql.all('SELECT id FROM campaigns UNION ALL SELECT id FROM games')).toEqual([]);
    expect(desk.faults).toEqual([]);
  });
});

describe('a lesson on the table', () => {
  it('refuses what needs a saved game, and stays where it was', async () => {
    const { desk } = await new Learner('trench-run').start();
    const attempts = {
      undo: {},
      standIn: { seat: 'luke', on: true },
      intervene: { id: 'concede:rebels' },
      addSavePoint: { name: 'Here' },
      setFriendly: { on: true },
      setOrders: { orders: {} },
    };
    for (const [method, params] of Object.entries(attempts))
      expect(await desk.serve(method, params)).toEqual(refusal('A lesson keeps to its script'));
    expect((await desk.show('lessonNext', {})).lesson!.number).toBe(2);
  });

  it('comes back after a reload with its log, leaves Continue alone, and restarts from the top', async () => {
    const learner = new Learner('trench-run');
    const { desk } = learner;
    await desk.start('Ada', null);
    await (await learner.start()).reach('Open fire');
    const { hasOpenGame, resumable } = await desk.request('home', {});
    expect(resumable).toMatchObject({ id: 1, players: ['Ada'] });
    expect(hasOpenGame).toBe(true);
    const reopened = await desk.show('join', {});
    expect(reopened).toMatchObject({ logFrom: 0, lesson: { title: 'Open fire' } });
    expect(reopened.events.map(({ text }) => text)).toContain('Luke flew a straight 2.');
    expect(await desk.show('startLesson', { game: 'trench-run' })).toMatchObject({ step: 0, lesson: { number: 1 } });
  });

  it('bars every dial but the one asked for, and hides that from a spectator', async () => {
    const learner = await new Learner('trench-run').start();
    const open = () => learner.desk.shown.aids.dials.luke!.flatMap(({ dial, barred }) => (barred ? [] : dial));
    expect(open()).toEqual([]);
    await learner.reach('Your first dial');
    expect(open()).toEqual(['k-turn-4']);
    await learner.goOn();
    expect(learner.desk.shown.view.dials).toEqual({ luke: 'k-turn-4' });
    expect((await learner.desk.guest()).shown.view).toHaveProperty('dials', {});
  });

  it('says in the trade screen that another trade will not do', async () => {
    const learner = await new Learner('battle-monopoly').start();
    await learner.reach('Make a trade');
    const weigh = (proposal: unknown) =>
      learner.desk.request('ask', { question: { type: 'trade', proposal } as never });
    expect(await weigh(learner.choice.payload)).toMatchObject({ problem: null });
    expect(await weigh({ with: 'vader', give: NO_GOODS, take: { ...NO_GOODS, properties: [13] } })).toMatchObject({
      problem: { reason: expect.stringContaining('Landing Bay for Mos Eisley') },
    });
  });

  it('refuses an unknown game, and Next with no lesson', async () => {
    const desk = new Desk();
    expect(await desk.serve('startLesson', { game: 'chess' })).toEqual(refusal('no lesson for "chess"'));
    expect(await desk.serve('lessonNext', {})).toEqual(refusal('No game is open'));
  });
});
