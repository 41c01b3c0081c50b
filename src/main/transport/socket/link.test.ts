// The page's and the program's end of the socket, against the real server.
import http from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { TOO_LARGE, newToken } from '@shared/protocol/party';
import { expect, it, onTestFinished } from 'vitest';
import { Desk, refusal } from '../testing/desk';
import { invite, seatsOn, until, visit } from '../testing/devices';
import { MONOPOLY, table } from '../testing/tables';
import { RawSocket, openTap } from '../testing/wires';
import { LIMITS } from './limits';

async function playing(desk = new Desk()) {
  await table(MONOPOLY, 'Ann', 'Bo', {}, desk);
  const port = await invite(desk, 'rebels', 'imperials');
  const tap = await openTap(port);
  const guest = await visit(desk, tap.port);
  const seats = [...seatsOn(desk, 'rebels'), ...seatsOn(desk, 'imperials')];
  await guest.request('takeSeats', { name: 'Cy', seats });
  return { desk, port, tap, guest, seats };
}

it('turns away a wrong key, token or version, and a newcomer at a locked table, each with its cause', async () => {
  const { desk, port, guest } = await playing();
  const causeFor = async (given = {}) => (await visit(desk, port, given)).turnedAway?.cause;
  expect(await causeFor({ key: 'wrong' })).toBe('key');
  expect(await causeFor({ ...guest.pass, key: 'wrong' })).toBe('key');
  expect(await causeFor({ token: newToken(), isNew: false })).toBe('token');
  expect(await causeFor({ token: 'short' })).toBe('token');
  const outdated = new RawSocket(port);
  await outdated.answer();
  outdated.send(`40${JSON.stringify({ ...guest.pass, version: 'last week' })}`);
  await outdated.ended();
  expect(outdated.heard).toContain('"cause":"version"');
  desk.host.party.prefer({ isLocked: true });
  expect([await causeFor(), await causeFor(guest.pass)]).toEqual(['locked', undefined]);
});

it('tells a removed guest so, and withdraws their token', async () => {
  const { desk, port, guest } = await playing();
  await desk.request('removeGuest', { id: desk.host.party.guests[0]!.id, locksOut: false });
  await until(() => guest.turnedAway);
  expect(guest.turnedAway).toEqual({ cause: 'token', message: 'The host has removed you from the table.' });
  expect((await visit(desk, port, { ...guest.pass, isNew: false })).turnedAway?.cause).toBe('token');
});

it('tells a guest that hosting has stopped, but not that it has moved, and has them back when it starts', async () => {
  const desk = new Desk();
  await table(MONOPOLY, 'Ann', 'Bo', {}, desk);
  const guest = await visit(desk, await invite(desk));
  await desk.request('setHosting', { publicUrl: null });
  await until(() => guest.arrivals === 2);
  expect(guest.stops).toBe(0);

  await desk.request('stopHosting', {});
  await until(() => !guest.isOnline);
  expect([guest.stops, guest.turnedAway]).toEqual([1, null]);
  await desk.request('invite', {});
  await until(() => guest.party?.gathering);
  expect([guest.stops, guest.arrivals]).toEqual([1, 3]);
});

it('tells a guest when their link no longer lets newcomers in', async () => {
  const { desk, port, guest } = await playing();
  const { party } = desk.host;
  const isOpen = async (each = guest) => (await each.request('recap', {}), each.party?.isLinkOpen);
  party.prefer({ isLocked: true });
  expect(await isOpen()).toBe(false);
  party.prefer({ isLocked: false });
  expect(await isOpen()).toBe(true);
  await visit(desk, port);
  party.remove(party.guest(2), true);
  expect([await isOpen(), await isOpen(await visit(desk, port))]).toEqual([false, true]);
});

it('tells a program that the table is not served at its address', async () => {
  const server = http.createServer((_request, response) => response.writeHead(403).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { turnedAway } = await visit(new Desk(), (server.address() as AddressInfo).port, { isProgram: true });
  expect(turnedAway?.cause).toBe('address');
});

it('comes back after a cut, and counts a choice that was made meanwhile once', async () => {
  const { desk, tap, guest, seats } = await playing();
  tap.cut();
  await guest.request('choose', guest.choice);
  expect([guest.arrivals, desk.saved.position.step, guest.party?.you.seats.toSorted()]).toEqual([
    2,
    1,
    seats.toSorted(),
  ]);
});

it('finds a dead socket on waking, without waiting for a ping, and leaves a live one alone', async () => {
  const desk = new Desk();
  desk.limits = { ...LIMITS, pingInterval: 1e6 };
  const { tap, guest } = await playing(desk);
  guest.link.wake();
  await until(() => tap.texts().some((text) => text.startsWith('43')));
  expect(guest.arrivals).toBe(1);
  tap.stall();
  guest.link.wake();
  await until(() => guest.arrivals === 2);
  await guest.request('choose', guest.choice);
});

it('sends only the last of the times that it said `shown` while it was cut off', async () => {
  const { tap, guest } = await playing();
  tap.cut();
  const params = { cursor: { epoch: 0, step: 0, note: 0 }, isHidden: false };
  await Promise.all(Array.from({ length: 500 }, (_, count) => guest.serve('shown', params, `shown-${count}`)));
  expect(
    tap
      .texts()
      .join()
      .match(/shown-\d+/g),
  ).toEqual(['shown-499']);
});

it('refuses a call that is too large by itself, and stays connected', async () => {
  const { guest } = await playing();
  expect(await guest.serve('ask', { question: 'é'.repeat(20_000) })).toEqual(refusal(TOO_LARGE));
  await guest.request('recap', {});
  expect(guest.arrivals).toBe(1);
});

it('has a page wait for a full table to have room', async () => {
  const desk = new Desk();
  desk.limits = { ...LIMITS, connections: 1 };
  const { port, guest } = await playing(desk);
  const late = await visit(desk, port);
  expect(late.turnedAway?.cause).toBe('full');
  guest.link.close();
  await until(() => late.isOnline);
});

it('is back in its seats with nothing to type after the host has restarted', async () => {
  const { desk, guest, seats } = await playing();
  const { epoch } = guest.shown;
  await desk.restart();
  await until(() => guest.shown.epoch !== epoch);
  expect(guest.shown.seats.toSorted()).toEqual(seats.toSorted());
  await guest.request('choose', guest.choice);
});
