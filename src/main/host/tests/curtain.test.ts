import { otherSide, type Side } from '@shared/play';
import { afterEach, expect, it, vi } from 'vitest';
import { trenchRun } from '../../games/x-wing';
import { stateOf } from '../../games/x-wing/testing/drivers';
import { scenario } from '../../games/x-wing/testing/scenario';
import { Desk, firstChoice, isPlanning, refusal, thinkHere, type Shown } from '../../transport/testing/desk';

afterEach(() => vi.restoreAllMocks());

const sidesOf = (view: Shown['view'], dials: object) =>
  new Set(Object.keys(dials).map((id) => view.ships.find((ship) => ship.id === id)?.side));

function expectOnlySecretsOf(side: Side | null, { view, aids, decisions }: Shown) {
  expect(view.side).toBe(side);
  const planners = decisions.filter(({ secret }) => secret).map(({ seat }) => view.seats.find(({ id }) => id === seat));
  const exposed = [...sidesOf(view, { ...view.dials, ...aids.dials }), ...planners.map((seat) => seat?.side)];
  expect(exposed.filter((owner) => owner !== side)).toEqual([]);
}

it("comes before each side's planning in every round, and shows only the lifted side's dials", async () => {
  const desk = new Desk();
  const answer = vi.spyOn(trenchRun, 'answer');
  const curtains: string[] = [];
  let lifted: Side | null = null;
  await desk.start('Ann', 'Bob');
  while (desk.shown.view.round < 4) {
    const { curtain, view } = desk.shown;
    if (curtain || view.phase !== 'planning') lifted = null;
    expectOnlySecretsOf(lifted, desk.shown);

    // An answer can hold no more than what it is worked out from.
    await desk.request('ask', { question: { type: 'ruler', from: { x: 0, y: 0 }, to: { x: 9, y: 9 } } });
    const unranked = desk.shown.decisions.map(({ ranking: _ranking, ...decision }) => decision);
    expect(answer.mock.lastCall?.slice(0, 2)).toEqual([view, unranked]);

    if (curtain) curtains.push(`${view.round} ${(lifted = curtain)}`);
    await desk.next();
  }
  expect(curtains.sort()).toEqual([1, 2, 3].flatMap((round) => [`${round} imperials`, `${round} rebels`]));
  const shownSides = desk.updates.flatMap(({ view, aids }) => [
    ...sidesOf(view, view.dials),
    ...sidesOf(view, aids.dials),
  ]);
  expect(new Set(shownSides)).toEqual(new Set(['rebels', 'imperials']));
});

it('comes down again when a whole round passes without a decision', async () => {
  const desk = new Desk();
  const { state, events } = scenario()
    .add('x', 'redsquadronpilot', { at: [200, 100, 0] })
    .add('tie', 'academypilot', { at: [1200, 800, 0] })
    .begin('planning');
  vi.spyOn(trenchRun, 'start').mockReturnValueOnce({ state, events });
  await desk.start('Ann', 'Bob');
  for (const ship of ['x', 'tie']) {
    await desk.next();
    await desk.show('choose', { ...desk.choice, option: `${ship}:k-turn-4` });
    await desk.next();
  }
  expect(desk.shown).toMatchObject({ curtain: 'rebels', decisions: [], view: { round: 2, side: null } });
});

it('refuses a choice from behind it', async () => {
  const desk = new Desk();
  await desk.start('Ann', 'Bob');
  const { curtain, step } = await desk.playUntil((shown) => shown.curtain);
  const { saved } = desk;
  const choiceOf = (side: Side) => firstChoice(saved.waiting.find(({ seat }) => saved.seat(seat).side === side)!);
  expect(await desk.serve('choose', choiceOf(curtain!))).toEqual(refusal('behind the curtain'));
  await desk.show('liftCurtain', {});
  // A second click must not pass the screen on.
  expectOnlySecretsOf(curtain, await desk.show('liftCurtain', {}));
  expect(await desk.serve('choose', choiceOf(otherSide(curtain!)))).toEqual(refusal('behind the curtain'));
  expect((await desk.show('choose', choiceOf(curtain!))).step).toBe(step + 1);
});

it('is down again when a game is reopened in mid-planning', async () => {
  const desk = new Desk();
  await desk.start('Ann', 'Bob');
  const { view } = await desk.playUntil((shown) => Object.keys(shown.view.dials).length > 0);
  for (const reopen of [() => desk.show('openGame', { id: 1 }), () => desk.restart()]) {
    expect(await reopen()).toMatchObject({ curtain: view.side, decisions: [] });
    expectOnlySecretsOf(null, desk.shown);
    expect((await desk.show('liftCurtain', {})).view.dials).toEqual(view.dials);
  }
});

it.each<[Side, string | null, string | null]>([
  ['rebels', 'Ann', null],
  ['imperials', null, 'Bob'],
])("never falls for one person playing the %s, who never sees the computer's dials", async (side, ...names) => {
  const desk = new Desk();
  await desk.start(...names);
  const { view } = await desk.playUntil(isPlanning);
  expect(sidesOf(view, stateOf(desk.saved).context.secrets.dials)).toContain(otherSide(side));
  await desk.playUntil((shown) => shown.view.round === 3);
  for (const shown of desk.updates) {
    expect(shown.curtain).toBeNull();
    expectOnlySecretsOf(side, shown);
  }
});

it("is matched for bots, which are sent only their own side's view", async () => {
  const desk = new Desk();
  const sides = new Set<Side>();
  desk.think = (request) => {
    const { saved } = desk;
    const { side } = saved.seat(request.decision.seat);
    const view = request.view as Shown['view'];
    sides.add(side);
    expect(Object.keys(request).sort()).toEqual(['chance', 'decision', 'game', 'level', 'seen', 'view']);
    expect(request.seen).toEqual(trenchRun.hidden.seenBy(stateOf(saved), side));
    expect(sidesOf(view, request.seen.context.secrets.dials)).not.toContain(otherSide(side));
    expect(view).toEqual(trenchRun.view(stateOf(saved), side));
    expect(sidesOf(view, view.dials)).not.toContain(otherSide(side));
    expect(request.chance).not.toEqual(stateOf(saved).context.secrets.chance);
    return thinkHere(request);
  };
  await desk.start(null, null);
  await desk.playUntil(({ view }) => view.round === 2);
  expect(sides.size).toBe(2);
});
