// The committed saves files, one for each format. They are only ever opened as copies.
import fs from 'node:fs';
import path from 'node:path';
import { choiceFor } from '@engine/bot-seats';
import type { GameState } from '@engine/game';
import { DEFAULT_SETTINGS } from '@shared/ipc';
import { connect, tableOf } from './client';
import { ROGUES, SWARM } from './squads';

export const FIXTURES = path.join(import.meta.dirname, '../fixtures');

export const copyFixture = (name: string, file: string): void => fs.copyFileSync(path.join(FIXTURES, name), file);

export function isMidAttack({ context }: GameState): boolean {
  const { table } = context as { table: { attack?: unknown; battle?: unknown } };
  return Boolean(table.attack ?? table.battle);
}

/** A game of each kind in one campaign, stopped in mid-attack, each with a save point and a branch from it. Two squads. */
export async function writeFixture(name: string, scratch: string): Promise<void> {
  const { saves, request } = connect(scratch);
  await request('saveSettings', { ...DEFAULT_SETTINGS, pace: 'fast' });
  await request('addSquads', { squads: [ROGUES, SWARM] });
  const campaign = await request('createCampaign', { name: 'Thursdays 天行者', people: ['Ann', 'Bo'] });
  for (const game of ['trench-run', 'battle-monopoly']) {
    const { save } = await request('newGame', { ...tableOf(game, 1, 'cadets'), campaign });
    const position = () => saves.store.open(save.branch).match.position;
    const playUntil = async (isThere: () => boolean) => {
      while (!isThere())
        if ((await request('advance', { step: position().step })).result) throw new Error(`${game} ended too soon.`);
    };
    await playUntil(() => position().step >= 60);
    await request('addSavePoint', { name: 'Before the storm' });
    await playUntil(() => position().step > 110 && isMidAttack(position().state));
    await request('reseat', { holders: tableOf(game, 1, 'people').holders });

    const [point] = await request('savePoints', {});
    await request('loadSavePoint', { id: point!.id });
    const decision = (await request('liftCurtain', {})).decisions.find(({ optional }) => !optional)!;
    await request('choose', choiceFor(decision, { option: decision.options.at(-1)!.id }));
  }
  saves.close();
  fs.copyFileSync(saves.file, path.join(FIXTURES, name), fs.constants.COPYFILE_EXCL);
}
