// Export, import and duplicate.
import path from 'node:path';
import { Refusal, messageOf } from '@engine/refusal';
import { FILE_EXTENSION, MAX_FILE_BYTES, TOO_LARGE } from '@shared/campaigns';
import type { SavedGames } from '../saved-games';
import { cannotImport, clause, readPicked, refuseToReplace, safeName, writePicked } from '../user-files';
import { gameSchema, type BundledGame } from './bundle';
import { decodeFile, encodeFile } from './campaign-file';
import { pack, unpack } from './packing';
import { mustFit, vetGame } from './vetting';

export const fileNameFor = (campaign: string): string => `${safeName(campaign, 'Campaign')}.${FILE_EXTENSION}`;

/** Every game is checked as an import would check it. Gives a sentence for each that was too damaged to include. */
export async function exportCampaign(store: SavedGames, id: number, file: string): Promise<string[]> {
  refuseToReplace(store.sql.database.name, file);
  const { games, ...campaign } = pack(store, id);
  const sound: BundledGame[] = [];
  const leftOut: string[] = [];
  for (const [place, game] of games.entries()) {
    try {
      if (game instanceof Error) throw game;
      mustFit(gameSchema, game, 'it');
      await vetGame(game);
      sound.push(game);
    } catch (error) {
      leftOut.push(`Game ${place + 1} is damaged and was left out: ${clause(error)}.`);
    }
  }
  writePicked(file, () => encodeFile({ ...campaign, games: sound }));
  return leftOut;
}

/** Always adds a new campaign, and gives its id. */
export async function importBytes(store: () => SavedGames, name: string, bytes: Buffer): Promise<number> {
  let where = '';
  let bundle;
  try {
    bundle = decodeFile(bytes);
    for (const [place, game] of bundle.games.entries()) {
      where = `in game ${place + 1}, `;
      await vetGame(game);
    }
  } catch (error) {
    throw cannotImport(name, where + clause(error));
  }
  return unpack(store(), bundle);
}

export async function importFile(store: () => SavedGames, file: string): Promise<number> {
  return importBytes(store, path.basename(file), readPicked(file, MAX_FILE_BYTES, TOO_LARGE));
}

export function duplicateCampaign(store: SavedGames, id: number): number {
  const { games, ...campaign } = pack(store, id);
  const readable = games.map((game, place) => {
    if (game instanceof Error)
      throw new Refusal(`It cannot be copied, since game ${place + 1} is damaged (${messageOf(game)}).`);
    return game;
  });
  return unpack(store, { ...campaign, games: readable });
}
