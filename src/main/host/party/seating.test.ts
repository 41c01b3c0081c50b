// Guests' seats in a game under way.
import { cursorOf } from '@shared/protocol/table';
import { describe, expect, it } from 'vitest';
import { Desk, isPlanning, refusal } from '../../transport/testing/desk';
import { Device, invite, seat, seatsOn } from '../../transport/testing/devices';
import { MONOPOLY, TRENCH, concede, hasDials, table } from '../../transport/testing/tables';

const CROSSING = refusal('Nobody can change sides');

/** Cy has the Rebels and Di the Imperials. With `hasPlanned`, each has set a dial. */
async function duel(hasPlanned = false) {
  const desk = await table(TRENCH, 'Ann', 'Bo');
  if (hasPlanned) await desk.playUntil(isPlanning);
  await invite(desk, 'rebels', 'imperials');
  const [rebels, imperials] = [seatsOn(desk, 'rebels'), seatsOn(desk, 'imperials')];
  const [cy, di] = [await seat(desk, 'Cy', rebels), await seat(desk, 'Di', imperials)];
  if (hasPlanned) for (const guest of [cy, di]) await guest.request('choose', guest.choice);
  expect(hasDials(desk)).toBe(hasPlanned);
  return { desk, party: desk.host.party, rebels, imperials, cy, di };
}

const sidesShownTo = ({ updates }: Device) => [...new Set(updates.flatMap(({ view }) => view.side ?? []))];
const lent = (desk: Desk, branch = 1) =>
  Object.entries(desk.store.read(branch).holders).flatMap(([id, each]) => ('standIn' in each ? id : []));

describe('taking seats', () => {
  it('names whoever has a taken seat, and asks the host for one whose person is not on a device here', async () => {
    const { desk, party, rebels, cy } = await duel();
    const late = await new Device(desk).enter();
    expect(await late.take('Ed', rebels)).toEqual(refusal('is taken by Cy.'));
    expect(await late.take('Ed', ['nowhere'])).toEqual(refusal('has no seat "nowhere"'));
    cy.leave();
    await late.take('Cy', rebels);
    expect([late.seats, party.viewFor(late.guest, late.pass.key).you.asksFor, sidesShownTo(late)]).toEqual([
      [],
      rebels,
      [],
    ]);
    party.move(late.guest, rebels);
    expect([late.seats, late.guest.name, cy.seats]).toEqual([rebels, 'Cy', []]);
    party.hasHost = false;
    late.leave();
    expect(await (await cy.enter()).take('Cy', rebels)).toEqual(refusal('is taken by Cy.'));
  });

  it.each(['a\nb', '\u001b[2Jx', 'a\u202eb', 'a\u2067b', '\u200b\u200d', '\u3164', '\u2800', '\u0301', 'a\ud800'])(
    'refuses the name %j',
    async (name) =>
      expect(await (await new Device(new Desk()).enter()).take(name, [])).toEqual(refusal('(name): a name')),
  );

  it.each(['<b>&"x"', '__proto__', 'ليلى', '👩‍🚀', "'; DROP TABLE games"])('keeps the name %j as it is', async (name) => {
    const desk = await table(MONOPOLY, 'Ann', 'Bo');
    await invite(desk, 'rebels');
    const { seats } = await seat(desk, name, seatsOn(desk, 'rebels'));
    expect(desk.store.read(1).holders[seats[0]!]).toEqual({ type: 'person', name });
  });

  it("gives no seat with a name: a second Bo is Bo 2, and a spectator's name counts for nothing", async () => {
    const desk = await table(TRENCH, 'Ann', 'Bo');
    await invite(desk, 'rebels');
    const [twin, watcher] = [await seat(desk, 'bo\u200b', seatsOn(desk, 'rebels')), await seat(desk, 'Bo', [])];
    expect([twin.guest.name, twin.seats, watcher.seats]).toEqual(['bo\u200b 2', seatsOn(desk, 'rebels'), []]);
  });

  it('lets seats change hands during planning between a Zoe and a Zoé on opposite sides', async () => {
    const desk = await table(TRENCH, 'Zoe', 'Zoé');
    await desk.playUntil(() => hasDials(desk));
    await invite(desk, 'rebels');
    const [first = ''] = seatsOn(desk, 'rebels');
    expect((await seat(desk, 'Cy', [first])).seats).toEqual([first]);
  });

  it('stops offering a free seat that the host has given to someone at their screen', async () => {
    const desk = await table(MONOPOLY, 'Ann', 'Bo');
    await invite(desk, 'rebels');
    const [given = '', other = ''] = seatsOn(desk, 'rebels');
    await desk.request('reseat', { holders: { ...desk.shown.holders, [given]: { type: 'person', name: 'Ed' } } });
    const heldBy = (id: string) => desk.host.hosting?.gathering?.places.find((place) => place.id === id)?.heldBy;
    expect([heldBy(given), heldBy(other)]).toEqual(['host', 'nobody']);
  });
});

describe("the other side's dials", () => {
  it('are not had by taking a second seat, being moved, or being freed and taking another name', async () => {
    const { desk, party, rebels, imperials, cy } = await duel(true);
    party.unseat(imperials);
    expect(await cy.take('Cy', imperials)).toEqual(CROSSING);
    expect(await cy.take('Cy', [])).toEqual(refusal('only the host can free your seat'));
    expect(await desk.serve('moveGuest', { id: cy.guest.id, seats: imperials })).toEqual(CROSSING);
    party.unseat(rebels);
    await desk.restart();
    await cy.enter();
    for (const name of ['Di', 'Zed']) expect(await cy.take(name, imperials)).toEqual(CROSSING);
    expect(await cy.take('Zed', rebels)).toMatchObject({ ok: true });
    expect(sidesShownTo(cy)).toEqual(['rebels']);
  });

  it("are not had by a guest whose seats the host gave away at the table's own dialog", async () => {
    const { desk, party, rebels, imperials, cy } = await duel(true);
    const given = Object.fromEntries(rebels.map((id) => [id, { type: 'person', name: 'Ann' } as const]));
    await desk.request('reseat', { holders: { ...desk.shown.holders, ...given } });
    party.unseat(imperials);
    expect(await cy.take('Zed', imperials)).toEqual(CROSSING);
  });

  it('are not had by a promised change of sides until the next round, when everyone is told', async () => {
    const { desk, rebels, imperials, cy, di } = await duel(true);
    const swapped = [...rebels.map((id) => [id, 'Di']), ...imperials.map((id) => [id, 'Cy'])];
    const holders = Object.fromEntries(swapped.map(([id, name]) => [id, { type: 'person', name }]));
    await desk.request('reseat', { holders });
    for (let count = 0; cy.shown.view.round === 1 && count < 300; count++) {
      expect([sidesShownTo(cy), sidesShownTo(di)]).toEqual([['rebels'], ['imperials']]);
      const next = [cy, di].find(({ shown }) => shown.decisions.some(({ optional }) => !optional));
      await (next ? next.request('choose', next.choice) : desk.advance());
      for (const guest of [cy, di]) await guest.request('shown', { cursor: cursorOf(guest.shown), isHidden: false });
    }
    expect([cy.shown.view.side, cy.shown.view.dials]).toEqual(['imperials', {}]);
    expect(desk.host.hosting?.guests.map(({ seats }) => seats)).toEqual([imperials, rebels]);
  });

  it("are not had by taking a rival's name in another game of the campaign", async () => {
    const { desk, party, imperials, cy } = await duel(true);
    await table(TRENCH, 'Ann', 'Bo', { campaign: 1 }, desk);
    party.unseat(seatsOn(desk, 'rebels'));
    await cy.take('Di', seatsOn(desk, 'rebels'));
    await desk.request('openGame', { id: 1 });
    expect([cy.guest.name, cy.seats, sidesShownTo(cy)]).toEqual(['Di', [], ['rebels']]);
    expect(party.gathering?.places.find(({ id }) => id === imperials[0])?.heldBy).toBe('host');
  });

  it('are not had from a replay, where nobody holds a seat', async () => {
    const { desk, cy } = await duel(true);
    await desk.request('openReplay', { id: 1 });
    await desk.request('replayTo', { step: 10_000 });
    expect(cy.shown).toMatchObject({ seats: [], decisions: [], view: { side: null } });
    expect(cy.shown.view.dials).toEqual({});
  });
});

describe('what is not hosted', () => {
  it.each([
    ['a lesson', (desk: Desk) => desk.request('startLesson', { game: TRENCH })],
    ['another campaign', (desk: Desk) => table(TRENCH, 'Cy', 'Di', {}, desk)],
    ['a game that has stopped being hosted', (desk: Desk) => desk.request('stopHosting', {})],
  ])('shows a guest nothing of %s', async (_what, open) => {
    const { desk, party, cy, rebels } = await duel();
    const shown = cy.updates.length;
    await open(desk);
    expect(cy.messages.at(-1)).toEqual({ type: 'closed' });
    await cy.request('join', {});
    for (const method of ['recap', 'story', 'undo'])
      expect(await cy.serve(method, {})).toEqual(refusal('No game is open'));
    expect(await cy.take('Cy', rebels)).toEqual(refusal('no game open'));
    expect([cy.updates.length, party.gathering]).toEqual([shown, null]);
  });

  it('stays so after hosting is stopped from Home, until the host invites again', async () => {
    const { desk, party, cy, rebels } = await duel();
    await desk.request('closeGame', {});
    await desk.request('stopHosting', {});
    await desk.request('openGame', { id: 1 });
    expect([party.isTableShared, desk.host.hosting]).toEqual([false, null]);
    await invite(desk);
    expect(cy.shown.seats).toEqual(rebels);
  });
});

describe('seats that last', () => {
  it('keeps everyone seated for a rematch, on the other side', async () => {
    const { desk, cy, di, rebels, imperials } = await duel();
    await cy.request('intervene', { id: 'concede:rebels' });
    await desk.request('rematch', { id: 1 });
    expect([cy.shown.save?.branch, cy.shown.seats, di.shown.seats]).toEqual([2, imperials, rebels]);
  });

  it('keeps them, the key and the free seats after a restart', async () => {
    const { desk, party, cy, rebels, imperials } = await duel();
    party.unseat(imperials);
    await desk.restart();
    expect((await cy.enter()).shown.seats).toEqual(rebels);
    expect([desk.host.party.book.key, (await seat(desk, 'Ed', imperials)).seats]).toEqual([party.book.key, imperials]);
  });

  it('changes the places of a guest who is moved and the one who was there', async () => {
    const { party, cy, di, rebels, imperials } = await duel();
    party.move(cy.guest, imperials);
    expect([cy.shown.seats, di.shown.seats]).toEqual([imperials, rebels]);
  });

  it('lets a guest be removed once the game is over', async () => {
    const desk = await table(TRENCH, 'Ann', 'Bo');
    await invite(desk, 'rebels');
    const cy = await seat(desk, 'Cy', seatsOn(desk, 'rebels'));
    await concede(desk, 'imperials');
    desk.host.party.remove(cy.guest, false);
    expect(desk.host.party.guests).toEqual([]);
  });
});

describe('a cover', () => {
  it.each(['computer', 'host'] as const)('by the %s ends when the guest is back', async (by) => {
    const { desk, party, cy, rebels } = await duel();
    cy.leave();
    party.cover(cy.guest, by);
    expect([lent(desk), desk.shown.seats]).toEqual(by === 'host' ? [[], rebels] : [rebels, []]);
    await cy.enter();
    expect([lent(desk), desk.shown.seats, cy.guest.cover, cy.shown.seats]).toEqual([[], [], null, rebels]);
  });

  it.each(['closeGame', 'openReplay'] as const)(
    'ends when the game is opened, if they came back after %s',
    async (method) => {
      const { desk, party, cy } = await duel();
      cy.leave();
      party.cover(cy.guest, 'computer');
      await desk.serve(method, method === 'closeGame' ? {} : { id: 1 });
      await cy.enter();
      await desk.request('openGame', { id: 1 });
      expect([lent(desk), cy.guest.cover, desk.faults]).toEqual([[], null, []]);
    },
  );

  it('ends in a branch that was made meanwhile, and in the original when that is opened again', async () => {
    const { desk, party, cy, rebels } = await duel();
    cy.leave();
    party.cover(cy.guest, 'computer');
    await desk.request('addSavePoint', { name: 'Away' });
    await desk.request('loadSavePoint', { id: 1 });
    expect([lent(desk, 2), party.guests[0]?.cover]).toEqual([rebels, 'computer']);
    await cy.enter();
    expect([lent(desk, 2), lent(desk)]).toEqual([[], rebels]);
    await desk.request('openGame', { id: 1 });
    expect([lent(desk), desk.faults]).toEqual([[], []]);
  });

  it('goes with its guest, and not with the seat', async () => {
    const { desk, party, cy, di, rebels, imperials } = await duel();
    cy.leave();
    party.cover(cy.guest, 'computer');
    party.move(di.guest, rebels);
    expect(lent(desk)).toEqual(imperials);
    party.remove(cy.guest, false);
    expect(lent(desk)).toEqual([]);
  });
});
