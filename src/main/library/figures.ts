// The requests about a board's corrected figures. None of them changes what is saved.
import path from 'node:path';
import { cardFor } from '@shared/battle-monopoly/card-ids';
import { FIGURES_TOO_LARGE } from '@shared/battle-monopoly/corrections';
import { FIGURES_EXTENSION, MAX_TEXT_FILE_BYTES } from '@shared/files';
import { faceOf } from '../games/battle-monopoly/cards/faces';
import { printedCards } from '../games/battle-monopoly/cards/printed';
import { readFiguresFile } from '../games/battle-monopoly/figures-file';
import { writeFigures } from '../games/battle-monopoly/figures-file/write';
import { readPicked, refuseToReplace, writePicked } from '../storage/user-files';
import type { Handlers, Services } from './services';

export function figureHandlers({ saves, dialogs }: Services) {
  async function picked() {
    const file = await dialogs.pickSource('figures');
    return file && { name: path.basename(file), bytes: readPicked(file, MAX_TEXT_FILE_BYTES, FIGURES_TOO_LARGE) };
  }
  return {
    correctableCards: (edition) =>
      printedCards().map((card) => ({ ...card, face: faceOf(edition, cardFor(card.key)) })),
    async readFigures({ dropped }) {
      const file = dropped ?? (await picked());
      return file ? { file: file.name, edition: readFiguresFile(file) } : null;
    },
    async exportFigures(edition) {
      const file = await dialogs.pickTarget(`Battle Monopoly.${FIGURES_EXTENSION}`, 'figures');
      if (!file) return null;
      refuseToReplace(saves.file, file);
      writePicked(file, () => Buffer.from(writeFigures(edition)));
      return file;
    },
  } satisfies Partial<Handlers>;
}
