import type { Holders } from '@shared/play';
import { expect, it } from 'vitest';
import { gameById } from '../../games/registry';
import { Desk, refusal } from '../../transport/testing/desk';
import { Device, invite, seat } from '../../transport/testing/devices';
import { MONOPOLY, TRENCH, seated, table } from '../../transport/testing/tables';
import type { Plan } from './lobby';

const seatsOf = (id: string) => gameById(id).seatsFor(gameById(id).defaultSetup(4));
const on = (side: string) => seatsOf(TRENCH).flatMap((each) => (each.side === side ? each.id : []));
const [[R1, R2], [I1, I2]] = [on('rebels'), on('imperials')];
const namesIn = (holders: Holders) => [R1, R2, I1, I2].map((id) => (holders[id] as { name?: string }).name ?? null);

function offer(desk: Desk, plan: Partial<Plan> = {}): void {
  const usual = { game: gameById(TRENCH), title: 'Tonight', seats: seatsOf(TRENCH), kept: [], campaign: null };
  desk.host.party.offer({ ...usual, holders: seated(TRENCH, 'Ann', null), ...plan });
}

async function lobby(plan: Partial<Plan> = {}) {
  const desk = new Desk();
  await invite(desk);
  offer(desk, plan);
  return { desk, party: desk.host.party };
}

it('lets guests change their minds, and begins the game with them seated', async () => {
  const { desk, party } = await lobby();
  const [cy, twin] = [await seat(desk, 'Cy', [R1]), await seat(desk, 'cy', [I2])];
  expect(await cy.take('Cy', [R1, I1])).toEqual(refusal('Cy has seats on both sides'));
  expect(await cy.take('Cy', [I2])).toEqual(refusal('is taken by cy 2.'));
  await cy.take('Cy', [I1]);
  await table(TRENCH, 'Ann', null, {}, desk);
  expect(namesIn(desk.shown.holders)).toEqual(['Ann', 'Ann', 'Cy', 'cy 2']);
  expect([desk.shown.seats, cy.shown.seats, twin.shown.seats, party.book.claims]).toEqual([[R1, R2], [I1], [I2], {}]);
});

it("gives no guest the host's seats when the host types their name", async () => {
  const { desk } = await lobby();
  const cy = await seat(desk, 'Cy', [I1]);
  offer(desk, { holders: seated(TRENCH, 'Cy', null), kept: [R1, R2] });
  await table(TRENCH, 'Cy', null, {}, desk);
  expect([namesIn(desk.shown.holders), cy.shown.seats]).toEqual([['Cy', 'Cy', 'Cy 2', null], [I1]]);
});

it('changes the places of a guest who is moved and the one who was there', async () => {
  const { desk, party } = await lobby();
  const [cy, di] = [await seat(desk, 'Cy', [R1]), await seat(desk, 'Di', [I1])];
  party.move(cy.guest, [I1]);
  expect(namesIn(party.stage!.holders)).toEqual(['Di', 'Ann', 'Cy', null]);
  expect([cy.seats, di.seats]).toEqual([[I1], [R1]]);
});

it("seats a campaign's guests by their names, unless the host has freed the seat", async () => {
  const { desk, party } = await lobby();
  const [cy, di] = [await seat(desk, 'Cy', [R1, R2]), await seat(desk, 'Di', [I1, I2])];
  await table(TRENCH, 'Ann', null, {}, desk);
  await desk.request('closeGame', {});
  offer(desk, { holders: seated(TRENCH, 'Di', 'Cy'), campaign: desk.store.campaigns.row(1).created_at });
  party.unseat([R1, R2]);
  await table(TRENCH, 'Di', 'Cy', { campaign: 1 }, desk);
  expect([cy.shown.seats, di.shown.seats, desk.shown.seats]).toEqual([[I1, I2], [], [R1, R2]]);
});

it('leaves alone a game that is not the one on offer, and does not host it', async () => {
  const { desk, party } = await lobby();
  const cy = await seat(desk, 'Cy', [I1]);
  await table(TRENCH, null, 'Bo', {}, desk);
  expect(namesIn(desk.shown.holders)).toEqual([null, null, 'Bo', 'Bo']);
  expect([party.isTableShared, party.book.claims, cy.updates]).toEqual([false, {}, []]);
});

it('keeps its seats while it is withdrawn and over a restart', async () => {
  const { desk, party } = await lobby();
  const cy = await seat(desk, 'Cy', [I1]);
  party.offer(null);
  desk.relaunch();
  offer(desk);
  expect((await cy.enter()).seats).toEqual([I1]);
});

it.each<[string, (desk: Desk, cy: Device) => unknown]>([
  ['another game', (desk) => offer(desk, { game: gameById(MONOPOLY) })],
  ['another campaign', (desk) => offer(desk, { campaign: 'another' })],
  ['a table without that seat', (desk) => offer(desk, { seats: seatsOf(TRENCH).filter(({ id }) => id !== I2) })],
  ['a night', ({ host: { party } }) => (party.offer(null), (party.book.claimed!.at -= 13 * 60 * 60 * 1000))],
  ['its guest chose to watch', (desk, cy) => (desk.host.party.offer(null), cy.take('Ed', []))],
])('forgets a seat that was taken, after %s', async (_what, happen) => {
  const { desk } = await lobby();
  const cy = await seat(desk, 'Cy', [I2]);
  await happen(desk, cy);
  offer(desk);
  expect(cy.seats).toEqual([]);
});
