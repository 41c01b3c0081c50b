// Listing 500 campaigns against 50. A request gives one page, so the first page and the far end are both timed.
import path from 'node:path';
import { PAGE_SIZE } from '@shared/campaigns';
import { gameById } from '../src/main/games/registry';
import { MAIN_GAMES } from './games';
import { compare, timed, type Bench } from './measure';
import { connect, playSaved, type Client } from './saves';

const [MANY, FEW] = [500, 50];
const STEPS = 110;
const REPEATS = 41;

/** Copies of one game of each kind in turn, so that every page holds the same work. */
async function fill(folder: string, count: number): Promise<Client> {
  const client = connect(folder);
  for (const game of MAIN_GAMES.map(gameById))
    playSaved(
      client.saves.store,
      { game, setup: game.defaultSetup(4), seed: 1 },
      ({ position }) => position.step >= STEPS,
    );
  for (let made = MAIN_GAMES.length; made < count; made++)
    await client.request('duplicateCampaign', { id: 1 + (made % MAIN_GAMES.length) });
  client.saves.close();
  return connect(folder);
}

export const listing: Bench = async function* (folder) {
  const [many, few] = [await fill(path.join(folder, 'many'), MANY), await fill(path.join(folder, 'few'), FEW)];
  const time = (client: Client, page: number) => async () => {
    let shown = 0;
    const total = await timed(async () => {
      const { campaigns } = await client.request('campaigns', { page, inBin: false });
      shown = campaigns.filter(({ latest }) => latest?.view).length;
    });
    if (shown === 0) throw new Error(`Page ${page} shows nothing.`);
    return (total * PAGE_SIZE) / shown;
  };
  const pages: [string, (count: number) => number][] = [
    ['first page', () => 0],
    ['last full page', (count) => Math.floor(count / PAGE_SIZE) - 1],
    // The two last pages differ in length.
    [`last page, scaled to ${PAGE_SIZE} campaigns`, (count) => Math.ceil(count / PAGE_SIZE) - 1],
  ];
  for (const [name, pageOf] of pages) {
    const times = await compare([[time(many, pageOf(MANY)), time(few, pageOf(FEW))]], REPEATS);
    yield { name: `List ${MANY} / ${FEW} campaigns: ${name}`, ...times, target: 3 };
  }
  many.saves.close();
  few.saves.close();
};
