// Each test ends by showing that a player at the same table can still play.
import { once } from 'node:events';
import { TOO_LARGE } from '@shared/protocol/party';
import { expect, it } from 'vitest';
import { Desk, refusal } from '../testing/desk';
import { Visitor, handshakeAt, invite, seatsOn, until, visit } from '../testing/devices';
import { MONOPOLY, table } from '../testing/tables';
import { RawSocket, connectTo } from '../testing/wires';
import { LIMITS, type Limits } from './limits';

const [BINARY, PING] = [2, 9];
const DEFLATING = { 'sec-websocket-extensions': 'permessage-deflate' };

async function hosted(limits: Partial<Limits> = {}) {
  const desk = new Desk();
  desk.limits = { ...LIMITS, ...limits };
  await table(MONOPOLY, 'Ann', 'Bo', {}, desk);
  const port = await invite(desk, 'rebels', 'imperials');
  const player = await visit(desk, port, { isProgram: true });
  await player.request('takeSeats', { name: 'Cy', seats: [...seatsOn(desk, 'rebels'), ...seatsOn(desk, 'imperials')] });
  async function playsOn(guest = player) {
    const { step } = guest.shown;
    await guest.request('choose', guest.choice);
    expect([guest.shown.step, guest.arrivals, desk.faults]).toEqual([step + 1, 1, []]);
  }
  const raw = (headers = {}) => new RawSocket(port, headers).enter(handshakeAt(desk));
  return { desk, port, player, playsOn, raw };
}

const times = (count: number, work: (index: number) => void) =>
  Array.from({ length: count }, (_, index) => work(index));
const ask = (question: string) => `42["call",{"id":"x","method":"ask","params":{"question":${question}}}]`;

it.each<[string, (raw: RawSocket) => void, string]>([
  ['a large message', (raw) => raw.send(ask(`"${'x'.repeat(40_000)}"`)), TOO_LARGE],
  ['one that is large once inflated', (raw) => raw.send(ask(`"${'x'.repeat(40_000)}"`), 1, true), TOO_LARGE],
  ['deep JSON', (raw) => raw.send(ask('['.repeat(9000) + ']'.repeat(9000))), 'at most 32 deep'],
  ['a promise of attachments', (raw) => raw.send('451-["call",{"_placeholder":true,"num":0}]'), 'only calls in JSON'],
  ['bytes', (raw) => raw.send(Buffer.from('42[]'), BINARY), 'only calls in JSON'],
  ['a second handshake', (raw) => raw.send('40{}'), 'one handshake'],
  ['a flood of calls', (raw) => times(1000, () => raw.call('story')), 'at most 200 messages waiting'],
  ['a flood of unknown events', (raw) => times(7000, () => raw.send('42["x"]')), '3000 messages a second'],
  ['a flood of bytes', (raw) => times(80, () => raw.send(`6${'x'.repeat(30_000)}`)), '1000 kB a second'],
])('cuts off the sender of %s, and says why', async (_what, send, why) => {
  const { raw, playsOn } = await hosted();
  const sender = await raw(DEFLATING);
  send(sender);
  await playsOn();
  await until(() => sender.closeCode !== null || sender.texts.includes('41'));
  expect(sender.texts.find((text) => text.includes('"turnedAway"'))).toMatch(new RegExp(`"limit".*${why}`));
});

it('reads no frame past its size, inflated or not, and drops a sender who will not close', async () => {
  const { raw, playsOn } = await hosted();
  const senders = [await raw(DEFLATING), await raw(DEFLATING)];
  senders[0]!.send(ask(`"${'x'.repeat(300_000)}"`));
  senders[1]!.send(ask(`"${'x'.repeat(20_000_000)}"`), 1, true);
  await Promise.all(senders.map((sender) => sender.ended()));
  expect(senders.map(({ closeCode }) => closeCode)).toEqual([1009, 1009]);
  await playsOn();
});

it('outlives nonsense, before the handshake and after it', async () => {
  const { port, raw, playsOn } = await hosted();
  const calls = ['null', '7', '[]', '{"id":"a"}', '{"id":"a","method":{"toString":1}}', '{"__proto__":{"id":"a"}}'];
  const events = ['["probe"]', '["probe",7]', '["error",1]', '["disconnect"]', '[7]', '{', '9["call"]', '/x,["call"]'];
  const packets = ['', '2', '9', '4', '41', '43', '44{}', '40/x,', '40[]', '40{"token":{}}', 'b!', '4\u0000'];
  for (const text of [...calls.map((call) => `42["call",${call}]`), ...events.map((each) => `42${each}`), ...packets]) {
    const early = new RawSocket(port);
    await early.answer();
    for (const sender of [early, await raw()]) {
      sender.send(text);
      sender.send('', PING);
    }
  }
  await playsOn();
});

it("lets a guest reach none of the host's requests, and no other seat", async () => {
  const { desk, port, player, playsOn } = await hosted();
  const guest = await visit(desk, port);
  for (const method of ['home', 'squads', 'backups', 'about', 'invite', 'closeGame', 'exportBugReport'])
    expect(await guest.serve(method, {})).toEqual(refusal("Only the host's own window"));
  expect(await guest.serve('choose', player.choice)).toMatchObject({ kind: 'refusal' });
  expect(await guest.request('catalogue', {})).toEqual(await desk.request('catalogue', {}));
  await playsOn();
});

it('slows a program that waits for each answer, and a page that does not, but cuts neither off', async () => {
  const { player, playsOn } = await hosted();
  const shown = { cursor: { epoch: 0, step: 0, note: 0 }, isHidden: false };
  for (let count = 0; count < LIMITS.pointsASecond * 1.2; count++) await player.request('shown', shown);
  const question = { type: 'odds', options: [] };
  const dragged = await Promise.all(Array.from({ length: 300 }, () => player.serve('ask', { question })));
  expect(dragged.filter(({ ok }) => !ok)).toEqual([]);
  await playsOn();
});

it("makes a guest's heavy questions wait, on all of their connections, and nobody else's", async () => {
  const { desk, port, playsOn } = await hosted({ pointsASecond: 300 });
  const guest = await visit(desk, port);
  const twin = await visit(desk, port, guest.pass);
  let answered = 0;
  for (const each of [guest, twin]) times(40, () => void each.serve('story', {}).then(() => answered++));
  const start = performance.now();
  await until(() => answered > 0);
  await playsOn();
  expect(answered).toBeLessThanOrEqual(2 + (performance.now() - start) / 1000);
});

it('has room for 8 players and 200 spectators, and for a player even when it is full', async () => {
  const { desk, port, player, playsOn, raw } = await hosted();
  await Promise.all(Array.from({ length: LIMITS.connections - 1 }, () => raw()));
  expect(desk.host.party.guests.length).toBeGreaterThanOrEqual(208);
  const late = await visit(desk, port, { isProgram: true });
  expect(late.turnedAway).toEqual({ cause: 'full', message: 'The table is full: it takes 256 devices.' });
  await playsOn(await visit(desk, port, player.pass));
});

it('lets a player back in past connections that say nothing, the oldest of which make way', async () => {
  const { desk, port, player, playsOn } = await hosted({ strangers: 5 });
  const silent = Array.from({ length: 20 }, (_, index) => (index % 2 ? new RawSocket(port).socket : connectTo(port)));
  await until(() => silent.filter(({ destroyed }) => destroyed).length >= 15);
  await playsOn();
  await playsOn(await visit(desk, port, player.pass));
});

it('waits only so long for a request or a handshake', async () => {
  const desk = new Desk();
  desk.limits = { ...LIMITS, handshakeTime: 100 };
  const port = await invite(desk);
  const [mute, slow, unnamed] = [connectTo(port), connectTo(port), new RawSocket(port)];
  slow.write('GET / HTTP/1.1\r\nHost: loc');
  const answers = await Promise.all([mute, slow].map((socket) => once(socket, 'data')));
  for (const answer of answers) expect(String(answer)).toContain(' 408 ');
  await unnamed.ended();
});

it('takes only so many newcomers a minute, and lets back whoever it knows', async () => {
  const { desk, port, playsOn } = await hosted({ newcomersAMinute: 2 });
  const known = await visit(desk, port);
  expect((await visit(desk, port)).turnedAway).toMatchObject({
    cause: 'full',
    message: expect.stringContaining('2 new devices a minute'),
  });
  expect((await visit(desk, port, { ...known.pass, isNew: false })).isOnline).toBe(true);
  expect(desk.host.party.book.guests).toHaveLength(2);
  await playsOn();
});

it("closes the oldest of a guest's connections for their fifth", async () => {
  const { desk, port, player, playsOn } = await hosted();
  const tabs: Visitor[] = [];
  for (let count = 0; count < LIMITS.connectionsAGuest; count++) tabs.push(await visit(desk, port, player.pass));
  await until(() => player.turnedAway);
  expect([player.turnedAway!.cause, ...tabs.map(({ isOnline }) => isOnline)]).toEqual([
    'limit',
    true,
    true,
    true,
    true,
  ]);
  await playsOn(tabs[0]);
});

it('drops a device that has stopped reading, and holds no more for it', async () => {
  const { desk, raw, playsOn } = await hosted({ unsentBytes: 100_000, pointsASecond: 1e9, pingInterval: 1e6 });
  const sleeper = await raw();
  sleeper.socket.pause();
  const isHere = () => desk.host.party.guests.length === 2;
  await until(() => (sleeper.call('catalogue'), !isHere()));
  sleeper.socket.resume();
  await sleeper.ended();
  expect(sleeper.heard).not.toContain('turnedAway');
  await playsOn();
});
