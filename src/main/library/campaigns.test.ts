import { PAGE_SIZE } from '@shared/campaigns';
import { describe, expect, it } from 'vitest';
import { Desk, refusal } from '../transport/testing/desk';
import { GAMES, TRENCH, concede, hasDials, table, toRound } from '../transport/testing/tables';

const list = (desk: Desk, inBin = false, page = 0) => desk.request('campaigns', { page, inBin });
const names = async (desk: Desk, inBin = false) => (await list(desk, inBin)).campaigns.map(({ name }) => name);

it('creates and renames a campaign, and numbers a name that is taken', async () => {
  const desk = new Desk();
  const id = await desk.request('createCampaign', { name: ' Fridays ', people: ['Ann', 'Ann', 'Bob'] });
  await desk.request('createCampaign', { name: 'Fridays', people: [] });
  expect(await names(desk)).toEqual(['Fridays (2)', 'Fridays']);
  expect(await desk.request('campaign', { id })).toMatchObject({ people: ['Ann', 'Bob'], games: [], latest: null });
  await desk.request('changeCampaign', { id, name: 'Sundays', people: ['Cy'] });
  await table(TRENCH, 'Ann', null, { campaign: id }, desk);
  desk.relaunch();
  expect(await desk.request('campaign', { id })).toMatchObject({ name: 'Sundays', people: ['Cy', 'Ann'] });
  expect(await desk.serve('createCampaign', { name: ' ', people: [] })).toEqual(refusal('needs a name'));
  expect(await desk.serve('changeCampaign', { id: 9, name: 'x', people: [] })).toEqual(refusal('no longer exists'));
  await expect(table(TRENCH, 'Ann', null, { campaign: 9 }, desk)).rejects.toThrow('no longer exists');
});

it('lists a page at a time, the latest played first', async () => {
  const desk = await table(TRENCH, 'Ann', 'Bob');
  for (let made = 0; made < PAGE_SIZE + 1; made++) await desk.request('createCampaign', { name: 'C', people: [] });
  await desk.next();
  const pages = [await list(desk), await list(desk, false, 1), await list(desk, false, 2)];
  expect(pages.map(({ campaigns }) => campaigns.length)).toEqual([PAGE_SIZE, 2, 0]);
  const ids = pages.flatMap(({ campaigns }) => campaigns.map(({ id }) => id));
  expect(ids).toEqual([1, ...Array.from({ length: PAGE_SIZE + 1 }, (_, place) => PAGE_SIZE + 2 - place)]);
  expect(pages[0]).toMatchObject({ kept: PAGE_SIZE + 2, deleted: 0 });
});

describe.each(GAMES)('%s', (game) => {
  it('says whose turn it is, or how it ended', async () => {
    const desk = await table(game, 'Ann', null);
    const latest = async () => (await list(desk)).campaigns[0]?.latest;
    await toRound(desk, 2);
    expect(await latest()).toMatchObject({
      game,
      round: 2,
      isOver: false,
      status: expect.stringMatching(/^Ann to play/),
    });
    await desk.playUntil(
      ({ automatic, holders, view }) =>
        automatic && holders[automatic]?.type === 'computer' && view.phase !== 'planning',
    );
    expect((await latest())?.status).toMatch(/^The computer to play ./);
    const { result } = await concede(desk, 'rebels');
    expect(await latest()).toMatchObject({ isOver: true, status: result?.reason });
  });

  it('duplicates a campaign that then goes its own way', async () => {
    const desk = await table(game, 'Ann', null);
    await desk.playUntil(({ view, automatic }) => view.round >= 2 && !automatic && !hasDials(desk));
    const { position } = desk.saved;
    const id = await desk.request('duplicateCampaign', { id: 1 });
    const { name, latest } = await desk.request('campaign', { id });
    expect(name).toMatch(/: Ann \(2\)$/);
    expect((await desk.request('home', {})).resumable?.id).toBe(1);
    const { view } = desk.shown;
    expect((await desk.show('openGame', { id: latest!.branch })).view).toEqual(view);
    await desk.next();
    expect(desk.saved.position).toEqual(position);
  });

  it('bins, restores and destroys a campaign, and Continue passes over the bin', async () => {
    const desk = await table(game, 'Ann', null);
    await table(game, 'Bob', null, {}, desk);
    const home = () => desk.request('home', {});
    expect(await desk.serve('destroyCampaign', { id: 2 })).toEqual(refusal('in the bin'));
    await desk.request('deleteCampaign', { id: 2, deleted: true });
    expect(await home()).toMatchObject({ resumable: { id: 1 }, hasOpenGame: false });
    expect(await list(desk, true)).toMatchObject({ campaigns: [{ id: 2 }], kept: 1, deleted: 1 });
    await desk.request('deleteCampaign', { id: 2, deleted: false });
    expect((await home()).resumable?.id).toBe(2);

    await desk.request('deleteCampaign', { id: 2, deleted: true });
    await desk.request('destroyCampaign', { id: 2 });
    expect(await names(desk, true)).toEqual([]);
    expect(desk.store.sql.all('SELECT DISTINCT game_id FROM steps')).toEqual([{ game_id: 1 }]);
  });

  it('closes a destroyed game, so that it cannot write into one that is given its ids', async () => {
    const desk = await table(game, 'Ann', 'Bob');
    await desk.request('deleteCampaign', { id: 1, deleted: true });
    await desk.show('openGame', { id: 1 });
    await desk.request('destroyCampaign', { id: 1 });
    expect(await desk.serve('choose', desk.choice)).toEqual(refusal('No game is open'));
  });
});

it("offers the campaign's name for its file, and does nothing when a dialog is cancelled", async () => {
  const desk = await table(GAMES[0], 'Ann', null);
  await desk.request('changeCampaign', { id: 1, name: 'Rogue/One', people: ['Ann'] });
  expect([await desk.request('importCampaign', {}), await desk.request('exportCampaign', { id: 1 })]).toEqual([null, null]);
  expect(desk.suggested).toMatch(/^Rogue.One\.yavin$/);
});
