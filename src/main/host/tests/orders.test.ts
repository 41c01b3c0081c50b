import type { Order, OrdersReport } from '@shared/x-wing/orders';
import { describe, expect, it } from 'vitest';
import { botChoice } from '@engine/bot-seats';
import { holdersOf, originOf } from '../../storage/testing/files';
import { Desk, isPlanning, refusal, type Shown } from '../../transport/testing/desk';
import { MONOPOLY, concede, stored, table } from '../../transport/testing/tables';

const report = ({ orders }: Shown) => orders as OrdersReport;
const order = (desk: Desk, name: Order, on = true, ships = report(desk.shown).able[name]) =>
  desk.show('setOrders', { orders: { order: name, ships, on } });
const isActing = ({ decisions }: Shown) => decisions.some(({ kind }) => kind === 'action');

/** Ann's Rebels as Planning opens with a ship in the trench. */
async function inTheTrench(imperials: string | null) {
  const desk = new Desk();
  const { match } = desk.store.create(originOf(1), holdersOf('Ann', imperials));
  const isThere = () => {
    const { phase, ships } = match.viewFor(null) as Shown['view'];
    return phase === 'planning' && ships.some(({ side, slot }) => side === 'rebels' && slot);
  };
  while (!isThere()) match.choose(botChoice(match, match.waiting[0]!, 'cadet'));
  await desk.show('openGame', { id: 1 });
  await desk.playUntil(isPlanning);
  return desk;
}

async function planning(imperials: string | null = null) {
  const desk = new Desk();
  await desk.start('Ann', imperials);
  await desk.playUntil(isPlanning);
  return desk;
}

describe('an ordered dial', () => {
  it('is shown as set, goes with its order, and is made by the commit, which undo takes back', async () => {
    const desk = await inTheTrench(null);
    const { step } = desk.shown;
    const [ship] = report(await order(desk, 'lane')).drafted;
    expect(desk.shown).toMatchObject({ step, automatic: null, view: { dials: { [ship!]: 'straight' } } });
    expect((await order(desk, 'lane', false, [ship!])).view.dials[ship!]).toBeUndefined();
    await order(desk, 'lane');

    const { seat } = desk.shown.view.ships.find(({ id }) => id === ship)!;
    await desk.playUntil(({ view }) => view.committed.includes(seat) || view.phase !== 'planning');
    expect(desk.shown.view.dials[ship!]).toBe('straight');
    await desk.request('setFriendly', { on: true });
    const undone = await desk.show('undo', {});
    expect(undone).toMatchObject({ automatic: null, view: { phase: 'planning' } });
    expect(undone.view.committed).not.toContain(seat);
    expect((await desk.show('undo', {})).step).toBeLessThan(undone.step);
  });

  it('leaves nothing in what the other side or a spectator is sent', async () => {
    const desk = await inTheTrench('Bob');
    const open = ({ view: _view, aids: _aids, decisions: _decisions, orders: _orders, ...rest }: Shown) => rest;
    const imperials = desk.shown.view.seats.filter(({ side }) => side === 'imperials').map(({ id }) => id);
    const others = [await desk.guest(), await desk.guest(imperials)];
    const sent = () => ({ update: open(desk.shown), toOthers: others.map(({ messages }) => messages.length) });
    const before = sent();
    await order(desk, 'lane');
    expect(report(desk.shown).drafted).not.toEqual([]);
    expect(sent()).toEqual({ ...before, update: { ...before.update, events: [], logFrom: null, isLate: false } });

    const rebels = report(desk.shown).able.focus;
    expect(await desk.playUntil(({ curtain }) => curtain)).not.toHaveProperty('orders');
    const change = { orders: { order: 'lane', ships: rebels, on: false } };
    expect(await desk.serve('setOrders', change)).toEqual(refusal('Orders are secret'));
    expect(report(await desk.next())).toMatchObject({ given: { lane: [], focus: [] }, drafted: [], paused: {} });
    expect(await desk.serve('setOrders', change)).toEqual(refusal('You lead no ship'));
    expect(await desk.playUntil(isActing)).not.toHaveProperty('orders');
    expect(JSON.stringify(desk.updates.map(({ holders }) => holders))).not.toContain('orders');
  });
});

describe('an ordered action', () => {
  it('is taken unasked, but not again when its choice has been taken back', async () => {
    const desk = await planning();
    await desk.request('setFriendly', { on: true });
    const { step, decisions } = await desk.playUntil(isActing);
    const { ship, seat } = decisions[0] as { ship?: string; seat: string };
    await desk.show('choose', { ...desk.choice, option: 'decline' });
    await order(desk, 'focus');
    const held = { step, automatic: null, orders: { paused: { [ship!]: 'This choice was taken back.' } } };
    expect(await desk.show('undo', {})).toMatchObject(held);
    expect(await desk.restart()).toMatchObject(held);

    expect(await order(desk, 'focus', true, [ship!])).toMatchObject({ automatic: seat, decisions: [] });
    expect((await desk.advance()).events).toContainEqual(expect.objectContaining({ ship, action: 'focus' }));
    expect((await desk.show('undo', {})).step).toBeLessThan(step);
  });
});

describe('standing orders', () => {
  it('outlast a restart, a stand-in, a change of seats and a campaign file, but not a rematch', async () => {
    const desk = await planning();
    const { given } = report(await order(desk, 'focus'));
    const { seat } = desk.choice;
    await desk.show('standIn', { seat, on: true });
    await desk.show('standIn', { seat, on: false });
    await desk.show('reseat', { holders: desk.shown.holders });
    expect(report(await desk.restart()).given).toEqual(given);

    desk.picked = `${desk.file}.yavin`;
    await desk.request('exportCampaign', { id: desk.shown.save.campaign });
    const away = new Desk();
    away.picked = desk.picked;
    await away.request('importCampaign', {});
    expect(report(await away.show('openGame', { id: 1 })).given).toEqual(given);

    await concede(away, 'rebels');
    await away.show('rematch', { id: 1 });
    expect(JSON.stringify(stored(away).holders)).not.toContain('orders');
  });

  it("are given for one person's ships at a time", async () => {
    const desk = await planning();
    const { ships } = desk.shown.view;
    const able = report(desk.shown).able.focus.map((id) => ships.find((ship) => ship.id === id)!);
    const pair = [able[0]!, able.find(({ seat }) => seat !== able[0]!.seat)!];
    const change = { orders: { order: 'focus', ships: pair.map(({ id }) => id), on: true } };
    const alone = desk.shown.holders;
    await desk.show('reseat', { holders: { ...alone, [pair[1]!.seat]: { type: 'person', name: 'Cy' } } });
    expect(await desk.serve('setOrders', change)).toEqual(refusal('led by Ann and Cy. Each gives their own orders'));
    expect(report(await desk.advance()).given.focus).toEqual([]);
    await desk.show('reseat', { holders: alone });
    expect(report(await desk.show('setOrders', change)).given.focus).toEqual(change.orders.ships);
  });

  it('are in no replay and no listing', async () => {
    const desk = await planning();
    const { branch, campaign } = (await order(desk, 'focus')).save;
    const shown = [await desk.request('campaign', { id: campaign }), await desk.show('openReplay', { id: branch })];
    expect(JSON.stringify(shown)).not.toContain('"orders"');
  });

  it('are refused whole when they make no sense', async () => {
    const desk = await planning();
    const [ship] = report(desk.shown).able.lane;
    const send = (orders: unknown) => desk.serve('setOrders', { orders });
    expect(await send({ order: 'ram', ships: [ship], on: true })).toEqual(refusal('That order is not valid'));
    expect(await send({ order: 'lane', ships: [ship, 'nobody'], on: true })).toEqual(refusal('no ship "nobody"'));
    expect(report(await desk.advance()).given.lane).toEqual([]);
    const monopoly = await table(MONOPOLY, 'Ann', null);
    expect(await monopoly.serve('setOrders', { orders: {} })).toEqual(refusal('has no standing orders'));
  });
});
