// Who is let in and remembered, and what is left when something fails.
import fs from 'node:fs';
import zlib from 'node:zlib';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { gameById } from '../../games/registry';
import { readGuestBook } from '../../storage/guest-book';
import { Desk, fault } from '../../transport/testing/desk';
import { Device, handshakeAt, invite, seat, seatsOn } from '../../transport/testing/devices';
import { MONOPOLY, seated, table } from '../../transport/testing/tables';
import { MOST_REMEMBERED, enrol } from './door';

const GZIP = Buffer.from([0x1f, 0x8b]);

async function evening() {
  const desk = await table(MONOPOLY, 'Ann', 'Bo');
  await invite(desk, 'rebels');
  const [first = '', second = ''] = seatsOn(desk, 'rebels');
  const [cy, late] = [await seat(desk, 'Cy', [first]), await new Device(desk).enter()];
  return { desk, party: desk.host.party, cy, late, first, second };
}
type Evening = Awaited<ReturnType<typeof evening>>;

/** Only the book cannot be written, so a change fails after the game's own part of it has been. */
function spoilBook({ store }: Desk) {
  const { database } = store.sql;
  const when = "BEFORE INSERT ON settings WHEN new.name = 'hosting'";
  database.exec(`CREATE TEMP TRIGGER fail ${when} BEGIN SELECT RAISE(ABORT, 'No room in /saves.'); END`);
  return () => database.exec('DROP TRIGGER fail');
}

describe('a change that cannot be saved', () => {
  it.each<[string, (at: Evening) => unknown]>([
    ['letting in', ({ desk, party }) => party.admit(handshakeAt(desk))],
    ['taking a seat', ({ party, late, second }) => party.takeSeats(late.guest, 'Di', [second])],
    ['asking', ({ desk, party, late }) => party.takeSeats(late.guest, 'Di', seatsOn(desk, 'imperials'))],
    ['moving', ({ party, cy, second }) => party.move(cy.guest, [second])],
    ['giving to the computer', ({ party, first }) => party.unseat(first, { type: 'computer', level: 'ace' })],
    ['covering', ({ party, cy }) => party.cover(cy.guest, 'computer')],
    ['locking out', ({ party, cy }) => party.remove(cy.guest, true)],
    ['locking', ({ party }) => party.prefer({ isLocked: true })],
    ['stopping', ({ party }) => party.share(false)],
  ])('leaves nothing of %s, in memory or on disk', async (_what, change) => {
    const at = await evening();
    const { desk, party, cy } = at;
    const inMemory = () => structuredClone([party.book, desk.host.table!.session.branch.holders]);
    const onDisk = () => [readGuestBook(desk.store.sql), desk.store.read(1).holders];
    const theRest = () => [party.guests, party.gathering, desk.store.read(1).notes.all(), cy.messages.length];
    const [before, rest] = [inMemory(), theRest()];
    const mend = spoilBook(desk);
    expect(() => change(at)).toThrow('No room');
    expect([inMemory(), onDisk(), theRest()]).toEqual([before, before, rest]);
    expect(party.guest(cy.guest.id)).toBe(cy.guest);
    mend();
    change(at);
    expect(inMemory()).toEqual(onDisk());
    expect(inMemory()).not.toEqual(before);
  });

  it('makes no game of a lobby, which keeps its guests', async () => {
    const desk = new Desk();
    const game = gameById(MONOPOLY);
    const [seats, holders] = [game.seatsFor(game.defaultSetup(4)), seated(MONOPOLY, 'Ann', 'Bo')];
    desk.host.party.offer({ game, title: '', seats, holders, kept: [], campaign: null });
    const cy = await seat(desk, 'Cy', [seats[0]!.id]);
    spoilBook(desk);
    await expect(table(MONOPOLY, 'Ann', 'Bo', {}, desk)).rejects.toThrow('No room');
    expect([desk.store.latestUnfinished(), cy.seats, cy.guest.names]).toEqual([null, [seats[0]!.id], {}]);
  });

  it('tells a guest nothing of the cause, and still lets one come back', async () => {
    const { desk, cy, late, first, second } = await evening();
    spoilBook(desk);
    expect(await late.take('Di', [second])).toEqual(fault("The host's computer could not do that."));
    cy.leave();
    expect((await cy.enter()).shown.seats).toEqual([first]);
  });
});

it('undoes the first part of a change whose second part is refused', async () => {
  const { party, cy, first } = await evening();
  expect(() => party.unseat([first, 'nowhere'], { type: 'computer', level: 'ace' })).toThrow('no seat');
  expect(cy.seats).toEqual([first]);
});

it('tells the other listeners, and succeeds, when one throws', async () => {
  const { desk, party, late, second } = await evening();
  const error = new Error('A listener broke.');
  party.prependOnceListener('changed', () => {
    throw error;
  });
  expect(await late.take('Di', [second])).toMatchObject({ ok: true });
  expect([desk.faults, desk.host.hosting?.guests.at(-1)?.seats, late.shown.seats]).toEqual([
    [error],
    [second],
    [second],
  ]);
});

it("gives no removed guest's id to another, even after a restart", async () => {
  const { desk, party, late } = await evening();
  party.remove(late.guest, false);
  await desk.restart();
  expect((await new Device(desk).enter()).guest.id).toBe(late.guest.id + 1);
});

it('locks a guest out with their spare tokens, and lets the others keep their link', async () => {
  const { desk, party, cy, late } = await evening();
  const spare = await new Device(desk).enter();
  spare.leave();
  cy.leave();
  party.remove(late.guest, true);
  for (const { pass } of [late, spare])
    expect(() => party.admit({ ...pass, isNew: true })).toThrow("key is not this table's");
  expect([party.admit(cy.pass), party.admit({ ...cy.pass, key: party.book.key })]).toEqual([cy.guest, cy.guest]);
});

it('forgets passers-by in a flood of newcomers, and nobody who has played or is here', async () => {
  const { desk, party, cy, late } = await evening();
  cy.leave();
  await desk.request('closeGame', {});
  for (let count = 0; count < MOST_REMEMBERED; count++) enrol(party.book, `${count}`, (each) => each === late.guest);
  party.admit(handshakeAt(desk));
  expect(party.book.guests).toHaveLength(MOST_REMEMBERED);
  expect(party.book.guests.slice(0, 2)).toEqual([cy.guest, late.guest]);
});

it('stores no token, and exports and logs neither its hash nor the key', async () => {
  const { desk, party, cy } = await evening();
  const failures: unknown[] = [];
  desk.host.on('failed', (...parts) => failures.push(parts));
  await cy.take('Cy', ['nowhere']);
  const campaign = (await desk.exported()).dropped.bytes;
  await desk.request('exportBugReport', {});
  const report = Object.values(unzipSync(fs.readFileSync(desk.picked!))).map((bytes) => Buffer.from(bytes));
  const texts = [campaign, ...report].map((bytes) => {
    const packed = bytes.indexOf(GZIP);
    return `${bytes}${packed < 0 ? '' : zlib.gunzipSync(bytes.subarray(packed))}`;
  });
  expect(texts.filter((text) => text.includes('"Cy"'))).toHaveLength(2);
  const all = [...texts, JSON.stringify([failures, desk.faults.map(String)])].join();
  for (const secret of [cy.pass.token, cy.guest.token, party.book.key]) expect(all).not.toContain(secret);
  const stored = desk.store.sql.database.serialize();
  expect([stored.includes(cy.guest.token), stored.includes(cy.pass.token)]).toEqual([true, false]);
});
