import { expect, it } from 'vitest';
import { Desk, isPlanning, refusal } from '../../transport/testing/desk';

it('plans for a person from mid-planning until it is switched off, across restarts', async () => {
  const desk = new Desk();
  await desk.start('Ann', null);
  await desk.playUntil(isPlanning);
  const { view } = await desk.next();
  const { choice } = desk;
  const { seat } = choice;

  const { automatic, decisions } = await desk.show('standIn', { seat, on: true });
  expect([automatic, decisions.map((open) => open.seat)]).toEqual([null, ['wedge']]);
  expect(await desk.serve('choose', choice)).toEqual(refusal('The computer is playing'));
  expect((await desk.restart()).holders[seat]).toEqual({ type: 'person', name: 'Ann', standIn: 'cadet' });

  await desk.show('standIn', { seat, on: false });
  expect((await desk.restart()).holders[seat]).toEqual({ type: 'person', name: 'Ann' });
  expect(desk.shown.view.dials).toEqual(view.dials);
  expect(desk.choice).toEqual(choice);

  await desk.show('standIn', { seat, on: true });
  // It plans after Ann's other seat, and keeps the dial that she set.
  expect((await desk.playUntil((shown) => shown.automatic === seat)).view.dials).toMatchObject(view.dials);
  await desk.playUntil((shown) => shown.view.phase === 'activation');
  expect(desk.saved.waiting.filter((open) => open.seat === seat && open.kind === 'plan')).toEqual([]);
});

it("keeps an absent side's dials hidden, and takes that side back behind the curtain", async () => {
  const desk = new Desk();
  await desk.start('Ann', 'Bob');
  const { view } = await desk.playUntil((shown) => Object.keys(shown.view.dials).length > 0);
  const standIn = async (on: boolean) => {
    for (const { id, side } of view.seats) if (side === view.side) await desk.show('standIn', { seat: id, on });
  };

  await standIn(true);
  expect(desk.shown.view.side).toBeNull();
  await standIn(false);
  expect(desk.shown).toMatchObject({ curtain: view.side, decisions: [] });

  await standIn(true);
  const from = desk.updates.length;
  await desk.playUntil((shown) => shown.view.phase === 'activation');
  const sides = desk.updates.slice(from).flatMap((shown) => [shown.view.side, shown.curtain]);
  expect(sides).not.toContain(view.side);
});
