// The requests that read or write a squad's or a map's file. None of them changes what is saved.
import path from 'node:path';
import { Refusal } from '@engine/refusal';
import { SQUAD_TOO_LARGE, type Arrival } from '@shared/x-wing/builder';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import { ROUND_RANGE } from '@shared/x-wing/setup';
import { limitFor, type Budget, type Squad } from '@shared/x-wing/squad';
import { readMapFile } from '../games/x-wing/scenarios/trench-run/map-file';
import { summaryOf } from '../games/x-wing/squads/worksheet';
import { readXws, writeXws } from '../games/x-wing/squads/xws';
import { readPicked, refuseToReplace, safeName, writePicked } from '../storage/user-files';
import type { Handlers, Services } from './services';
import { openable } from './squads';

function arrivalsFrom(source: Uint8Array | string, budget: Budget, file?: string): Arrival[] {
  const offerOf = (squad: Squad) => ({ ...summaryOf(squad, budget), limit: limitFor(squad.side, budget) });
  try {
    return readXws(source).map((reading) =>
      reading.ok
        ? { name: reading.squad.name, refusal: null, offer: offerOf(reading.squad) }
        : { name: reading.name, refusal: reading.message, offer: reading.withoutThem && offerOf(reading.withoutThem) },
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${file ?? 'That text'} cannot be imported. ${error.message}`);
  }
}

export function squadFileHandlers({ saves, dialogs, copyText }: Services) {
  const squadText = ({ id }: { id: number }) => writeXws(openable(saves.store.squads.get(id)));
  return {
    async readSquads({ source, ...budget }) {
      if (typeof source === 'string') return arrivalsFrom(source, budget);
      if (source) return arrivalsFrom(source.bytes, budget, source.name);
      const file = await dialogs.pickSource('squad');
      return file
        ? arrivalsFrom(readPicked(file, MAX_TEXT_FILE_BYTES, SQUAD_TOO_LARGE), budget, path.basename(file))
        : null;
    },
    squadText,
    copySquad: ({ id }) => copyText(squadText({ id })),
    async exportSquad({ id }) {
      const text = squadText({ id });
      const file = await dialogs.pickTarget(`${safeName(saves.store.squads.get(id).name, 'Squad')}.xws`, 'squad');
      if (!file) return null;
      refuseToReplace(saves.file, file);
      writePicked(file, () => Buffer.from(text));
      return file;
    },
    // The set-up checks it against the rounds that are chosen.
    readMap: ({ bytes }) => readMapFile(bytes, ROUND_RANGE.max),
  } satisfies Partial<Handlers>;
}
