import { describe, expect, it, vi } from 'vitest';
import { Desk, isPlanning } from '../../transport/testing/desk';
import { thinkAbout, type BotRequest, type Think } from '../bots';
import { Screen, openRoom } from '../testing/room';

it('keeps the move of a bot when nothing has changed while it thought', async () => {
  const desk = new Desk();
  await desk.start(null, null);
  const finish = await desk.holdBot();
  await finish();
  expect(desk.saved.position.step).toBe(1);
});

it('drops the move of a bot that was thinking when the game was paused', async () => {
  const desk = new Desk();
  await desk.start(null, null);
  const finish = await desk.holdBot();
  await desk.request('setPlayback', { isPaused: true, isSkipping: false });
  await finish();
  expect(desk.saved.position.step).toBe(0);
});

it('drops the move of a bot that was thinking when its game was reopened', async () => {
  const desk = new Desk();
  await desk.start(null, null);
  const finish = await desk.holdBot();
  await desk.show('openGame', { id: 1 });
  await finish();
  expect(desk.saved.position.step).toBe(0);
});

it('drops the move of a bot that was thinking when its game was closed', async () => {
  const desk = new Desk();
  await desk.start(null, null);
  const finish = await desk.holdBot();
  await desk.request('closeGame', {});
  await finish();
  expect(desk.saved.position.step).toBe(0);
});

it('drops the move of a stand-in that was thinking when the person came back', async () => {
  const desk = new Desk();
  await desk.start('Ann', null);
  const { step } = await desk.playUntil(isPlanning);
  const { seat } = desk.choice;
  // A stand-in would wait for her other seats to plan.
  for (const { seat: each } of desk.shown.decisions) await desk.show('standIn', { seat: each, on: true });
  const finish = await desk.holdBot();
  await desk.show('standIn', { seat, on: false });
  await finish();
  expect([desk.saved.position.step, desk.shown.automatic]).toEqual([step, null]);
});

const wait = (seconds = 0) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** Ann has the Rebels against aces, who move as cadets do, and plan only when the test lets them. */
async function againstAces() {
  const plans: { request: BotRequest; signal?: AbortSignal; finish(): void; fail(error: Error): void }[] = [];
  const think: Think = (request, signal) =>
    new Promise((resolve, fail) => {
      const finish = () => resolve(thinkAbout({ ...structuredClone(request), level: 'cadet', advises: false }));
      signal?.addEventListener('abort', () => fail(new Error('Stopped.')));
      if (request.decision.secret) plans.push({ request, signal, finish, fail });
      else finish();
    });
  const { table, saved } = openRoom('trench-run', [], { think });
  const seat = (level = 'ace') => {
    const holderOf = (side) => (side === 'rebels' ? { type: 'person', name: 'Ann' } : { type: 'computer', level });
    saved.setHolders(Object.fromEntries(saved.seats.map(({ id, side }) => [id, holderOf(side)])));
    table.publish();
  };
  seat();
  const ann = new Screen(table, 'all');
  const isPlanningOpen = () => ann.now.decisions.some(({ secret, optional }) => secret && !optional);
  for (let turn = 0; turn < 50 && !isPlanningOpen(); turn++) {
    if (ann.now.decisions.length > 0) ann.chooseFirst();
    await wait(1);
  }
  const plan = () => {
    const { seat: own, id, options } = ann.now.decisions.find(({ optional }) => !optional)!;
    ann.give('choose', { seat: own, decision: id, option: options[0].id });
  };
  const commit = () => {
    for (let dial = 0; dial < 20 && isPlanningOpen(); dial++) plan();
  };
  /** Answers every thought, until Planning is over or the computer has no more to do. */
  async function letThink() {
    for (let turn = 0; turn < 10 && ann.now.view.phase === 'planning'; turn++) {
      for (const { finish } of plans) finish();
      await wait(1);
    }
  }
  const theirs = () => saved.path().filter(({ isSecret, isAutomatic }) => isSecret && isAutomatic);
  return { table, saved, ann, plans, seat, plan, commit, letThink, theirs };
}

describe('a side that searches', () => {
  it('thinks while a person plans, and saves its choices only after theirs', async () => {
    const { ann, plans, commit, letThink, theirs } = await againstAces();
    expect([plans.length, ann.now.automatic]).toEqual([1, null]);
    await letThink();
    expect([plans.length, theirs()]).toEqual([2, []]);
    commit();
    await letThink();
    expect([plans.length, theirs().length, ann.now.view.phase]).toEqual([2, 2, 'activation']);
  });

  it('is asked the same, and once, however the person sets dials and takes them back', async () => {
    const patient = await againstAces();
    await patient.letThink();
    patient.commit();
    await patient.letThink();

    const fickle = await againstAces();
    fickle.plan();
    fickle.ann.give('undo');
    fickle.ann.give('redo');
    // Her last commit would be final, so she takes back her first.
    const committed = () => fickle.ann.now.decisions.find(({ optional }) => optional);
    for (let dial = 0; dial < 20 && !committed(); dial++) fickle.plan();
    await wait(1);
    fickle.ann.give('choose', { seat: committed().seat, decision: committed().id, option: 'reopen' });
    fickle.commit();
    await fickle.letThink();
    const asked = ({ plans }) => JSON.stringify(plans.map(({ request }) => request));
    expect(asked(fickle)).toBe(asked(patient));
    expect(fickle.theirs().map(({ choice }) => choice)).toEqual(patient.theirs().map(({ choice }) => choice));
    expect(fickle.ann.now.view.phase).toBe('activation');
  });

  it('stops thinking when its seat changes hands, and when the game is left', async () => {
    const { table, plans, seat } = await againstAces();
    seat('veteran');
    expect(plans.map(({ signal }) => signal?.aborted)).toEqual([true, false]);
    table.close();
    expect(plans.map(({ signal }) => signal?.aborted)).toEqual([true, true]);
  });

  it('stops thinking when play is taken back out of Planning', async () => {
    const { saved, ann, plans } = await againstAces();
    saved.setFriendly(true);
    ann.give('undo');
    expect([ann.now.view.phase, plans[0].signal?.aborted]).toEqual(['deployment', true]);
  });

  it('reports a thought that failed early only when its move is due, and thinks again on a second try', async () => {
    const { table, plans, commit } = await againstAces();
    plans[0].fail(new Error('No move.'));
    await wait(1);
    table.setPlayback({ isPaused: true, isSkipping: false });
    commit();
    const step = () => table.session.takeStep(table, () => true);
    await expect(step()).rejects.toThrow('No move.');
    const again = step();
    plans[1].finish();
    await again;
    expect(table.session.position.choice).toMatchObject({ option: 'set-dials' });
  });
});

it('stops working out a suggestion once its decision has been made', async () => {
  const { ann, plan } = await againstAces();
  const [{ seat, id }] = ann.now.decisions;
  const suggestion = ann.connection!.suggest(seat, id);
  plan();
  await expect(suggestion).rejects.toThrow('no longer open');
});
