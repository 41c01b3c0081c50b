import type { Holders } from '@shared/play';
import type { Request } from '@shared/protocol/messages';
import { cursorOf } from '@shared/protocol/table';
import type { View } from '@shared/x-wing/view';
import type { WingOrder } from '@shared/x-wing/wingman';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '../../games/x-wing';
import { Desk, refusal, thinkHere, type Client, type Shown } from '../../transport/testing/desk';
import { TRENCH, concede, holder, seated, stored, table } from '../../transport/testing/tables';

const [PERSON, WINGMAN] = ['luke', 'wedge'];
const HOLD: WingOrder = { type: 'hold' };

const isAsked = ({ decisions }: Shown, seat = PERSON) =>
  decisions.some((open) => open.kind === 'plan' && open.seat === seat && !open.optional);
const wingmanIn = ({ orders }: Shown) => orders?.wingmen?.[0];
const dialled = ({ view }: Shown, seat: string) =>
  view.ships.filter((ship) => ship.seat === seat && view.dials[ship.id]);
const give = (client: Client, order: WingOrder | null) =>
  client.show('setOrders', { orders: { squad: WINGMAN, order } });

/** Ann's first Planning, beside a `cadet`. It notes each view that the wingman plans from. */
async function planning(imperials: string | null, changes: Holders = {}) {
  const holders = { ...seated(TRENCH, 'Ann', imperials), [WINGMAN]: { type: 'computer', level: 'cadet' } as const };
  const [desk, briefings] = [new Desk(), [] as View[]];
  desk.think = (request) => {
    if (request.decision.seat === WINGMAN && request.decision.barred.length > 0) briefings.push(request.view as View);
    return thinkHere(request);
  };
  await table(TRENCH, 'Ann', imperials, { holders: { ...holders, ...changes } }, desk);
  await desk.playUntil((shown) => shown.view.phase === 'planning' && shown.decisions.length > 0);
  briefings.length = 0;
  return { desk, briefings };
}

async function commit(client: Client, seat = PERSON) {
  for (let steps = 0; steps < 10 && isAsked(client.shown, seat); steps++) await client.show('choose', client.choice);
}

const reopen = (client: Client) =>
  client.show('choose', { seat: PERSON, decision: client.shown.decisions[0]!.id, option: 'reopen' });

/** Ann has a screen of her own, and Bob has yet to plan. */
async function apart() {
  const { desk, briefings } = await planning('Bob');
  const imperials = desk.shown.view.seats.filter(({ side }) => side === 'imperials').map(({ id }) => id);
  const [ann, bob, tv] = [await desk.guest([PERSON]), await desk.guest(imperials), await desk.guest()];
  // The table waits for no hidden screen, and sends one that it has left behind nothing until it says so.
  async function catchUp() {
    for (const guest of [ann, bob, tv]) await guest.request('shown', { cursor: cursorOf(guest.shown), isHidden: true });
  }
  await catchUp();
  const letItPlan = () => desk.playUntil(({ view }) => view.committed.includes(WINGMAN)).then(catchUp);
  return { desk, briefings, ann, bob, tv, letItPlan };
}

describe('a wingman', () => {
  it("plans once its side's people have committed, from their dials and its order", async () => {
    const { desk, briefings } = await planning(null);
    await give(desk, HOLD);
    expect(desk.shown).toMatchObject({ automatic: null, waitingFor: expect.arrayContaining([PERSON, WINGMAN]) });
    expect(dialled(desk.shown, WINGMAN)).toEqual([]);
    await commit(desk);
    const { dials } = desk.shown.view;
    expect(desk.shown).toMatchObject({ automatic: WINGMAN, decisions: [] });
    await desk.playUntil(({ view }) => view.phase === 'activation');
    expect(briefings[0]).toMatchObject({ dials, wing: { people: [PERSON], orders: { [WINGMAN]: HOLD } } });
  });

  it('takes its dials back when a person reopens theirs, and plans again after them', async () => {
    const { desk, briefings, ann, letItPlan } = await apart();
    await commit(ann);
    await letItPlan();
    expect(dialled(ann.shown, WINGMAN)).toHaveLength(4);
    expect(wingmanIn(await give(ann, HOLD))?.answer).toContain('Dials are set for this round.');

    await reopen(ann);
    expect(ann.shown.view.committed).not.toContain(WINGMAN);
    expect(dialled(ann.shown, WINGMAN)).toEqual([]);
    expect(desk.shown.automatic).toBeNull();
    await commit(ann);
    await letItPlan();
    expect(briefings.map(({ wing }) => wing?.orders)).toEqual([{}, { [WINGMAN]: HOLD }]);
    expect(wingmanIn(ann.shown)?.answer).toMatch(/^We'll keep away/);
  });

  it('drops a plan that it made from dials which have changed since', async () => {
    const { desk, ann } = await apart();
    await commit(ann);
    const answer = await desk.holdBot();
    await ann.request('shown', { cursor: cursorOf(ann.shown), isHidden: true });
    await reopen(ann);
    await commit(ann);
    await answer();
    const { committed, dials } = desk.saved.viewFor(PERSON) as View;
    expect(committed).toContain(PERSON);
    expect(dials).not.toHaveProperty('wedge');
  });

  it('waits again after its person undoes the commit, and keeps its order', async () => {
    const { desk } = await planning(null);
    await desk.request('setFriendly', { on: true });
    await give(desk, HOLD);
    await commit(desk);
    await desk.playUntil(({ view }) => view.phase === 'activation');
    const undone = await desk.show('undo', {});
    expect([isAsked(undone), undone.automatic, dialled(undone, WINGMAN)]).toEqual([true, null, []]);
    expect(wingmanIn(undone)?.order).toEqual(HOLD);
  });

  it('plans at once for a person who has left their seat to the computer, and again when they are back', async () => {
    const { desk, ann, letItPlan } = await apart();
    await ann.show('standIn', { seat: PERSON, on: true });
    await letItPlan();
    await ann.show('standIn', { seat: PERSON, on: false });
    expect(dialled(ann.shown, WINGMAN)).toHaveLength(4);
    await reopen(ann);
    expect([dialled(ann.shown, WINGMAN), desk.shown.automatic]).toEqual([[], null]);
  });

  it('lets the other side take a shared screen while it plans', async () => {
    const { desk } = await planning('Bob');
    await commit(desk);
    expect(desk.shown).toMatchObject({ curtain: 'imperials', automatic: WINGMAN });
    expect(desk.shown).not.toHaveProperty('orders');
    expect(await desk.serve('setOrders', { orders: { squad: WINGMAN, order: HOLD } })).toEqual(refusal('secret'));
    expect((await desk.playUntil(({ view }) => view.phase !== 'planning')).view.phase).toBe('activation');
  });
});

describe("a wingman's order", () => {
  it('sends nothing to the other side or a spectator, who can give none', async () => {
    const { ann, bob, tv, letItPlan } = await apart();
    const sent = () => [bob, tv].map(({ messages }) => messages.length);
    const before = sent();
    await give(ann, HOLD);
    expect(sent()).toEqual(before);
    await commit(ann);
    await letItPlan();
    expect(bob.shown.view.committed).toContain(WINGMAN);
    const committed = sent();
    await give(ann, { type: 'trench' });
    expect(sent()).toEqual(committed);
    expect(JSON.stringify([bob.messages, tv.messages])).not.toMatch(/wingm[ae]n|"wing"/);

    const change = { orders: { squad: WINGMAN, order: null } };
    expect(await bob.serve('setOrders', change)).toEqual(refusal('flies no squad'));
    expect(await tv.serve('setOrders', change)).toMatchObject({ ok: false });
  });

  it('outlasts a restart and a campaign file, but not a rematch', async () => {
    const { desk } = await planning(null);
    await give(desk, HOLD);
    expect(wingmanIn(await desk.restart())?.order).toEqual(HOLD);
    const away = new Desk();
    await away.request('importCampaign', await desk.exported());
    expect(wingmanIn(await away.show('openGame', { id: 1 }))?.order).toEqual(HOLD);
    await concede(away, 'rebels');
    await away.show('rematch', { id: 1 });
    expect(JSON.stringify(stored(away).holders)).not.toContain('orders');
  });

  it('is shared by the people of a side, and outlasts the one who gave it', async () => {
    const setup = trenchRun.defaultSetup(6) as Request<'newGame'>['setup'];
    const holders = { ...seated(TRENCH, 'Ann', null, setup), [WINGMAN]: holder(null) };
    const other = Object.keys(holders).find((seat) => seat !== PERSON && holders[seat]?.type === 'person')!;
    const desk = await table(TRENCH, 'Ann', null, { setup, holders: { ...holders, [other]: holder('Cy') } });
    await desk.playUntil((shown) => isAsked(shown));
    const [ann, cy] = [await desk.guest([PERSON]), await desk.guest([other])];
    await give(ann, HOLD);
    expect(wingmanIn(cy.shown)?.order).toEqual(HOLD);
    await desk.show('reseat', { holders: { ...desk.shown.holders, [PERSON]: holder(null) } });
    expect(cy.shown.orders?.wingmen?.find(({ squad }) => squad === WINGMAN)?.order).toEqual(HOLD);
  });
});
