// Export, import and duplicate.
import fs from 'node:fs';
import path from 'node:path';
import { Refusal, messageOf } from '@engine/refusal';
import { FILE_EXTENSION, MAX_FILE_BYTES, TOO_LARGE } from '@shared/campaigns';
import { causeOf } from '../failures';
import type { SavedGames } from '../saved-games';
import { gameSchema, type BundledGame } from './bundle';
import { decodeFile, encodeFile } from './campaign-file';
import { pack, unpack } from './packing';
import { mustFit, vetGame } from './vetting';

const MAX_NAME_BYTES = 180;

/** A cause may quote the file, at any length. */
const MAX_CAUSE = 300;
const DEVICE = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

const clause = (error: unknown) => causeOf(error).slice(0, MAX_CAUSE).toWellFormed().replace(/\.$/, '');

/** A name in any script is kept. What a file system would take for a path or a device, or would show out of order, is not. */
export function fileNameFor(campaign: string): string {
  const plain = campaign.replace(/[<>:"/\\|?*\p{Cc}\p{Bidi_Control}]+/gu, ' ').replace(/\s+/g, ' ');
  const letters = [...plain];
  while (Buffer.byteLength(letters.join('')) > MAX_NAME_BYTES) letters.pop();
  const name = letters.join('').replace(/^[\s.]+|[\s.]+$/g, '') || 'Campaign';
  return `${DEVICE.test(name) ? '_' : ''}${name}.${FILE_EXTENSION}`;
}

/** A failed write leaves whatever had that name as it was. */
function writeWhole(file: string, bytes: Buffer): void {
  const draft = path.join(path.dirname(file), `.yavin-${process.pid}.part`);
  try {
    fs.writeFileSync(draft, bytes, { flush: true });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** By identity, since a link or another case spells the same file differently. */
function isPartOf({ sql }: SavedGames, file: string): boolean {
  const identity = (name: string) => {
    const stats = fs.existsSync(name) ? fs.statSync(name, { bigint: true }) : null;
    return stats && `${stats.dev} ${stats.ino}`;
  };
  const target = identity(file);
  return target !== null && ['', '-wal', '-shm'].some((suffix) => identity(sql.database.name + suffix) === target);
}

/** Every game is checked as an import would check it. Gives a sentence for each that was too damaged to include. */
export async function exportCampaign(store: SavedGames, id: number, file: string): Promise<string[]> {
  if (isPartOf(store, file)) throw new Refusal('That would replace the saved games themselves.');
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
  try {
    writeWhole(file, encodeFile({ ...campaign, games: sound }));
  } catch (error) {
    throw new Refusal(`${file} could not be written: ${clause(error)}.`);
  }
  return leftOut;
}

const cannotImport = (name: string, why: string) => new Refusal(`${name} cannot be imported: ${why}.`);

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

export function importFile(store: () => SavedGames, file: string): Promise<number> {
  const name = path.basename(file);
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
    return importBytes(store, name, fs.readFileSync(file));
  } catch (error) {
    // The usual words for these codes are about writing.
    const isForbidden = /^(EACCES|EPERM)$/.test((error as NodeJS.ErrnoException).code ?? '');
    return Promise.reject(cannotImport(name, isForbidden ? 'you do not have permission to read it' : clause(error)));
  }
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
