// What the window needs to take a dropped figures file. Home loads this, so the importing itself comes later.
import { FIGURES_EXTENSION } from '@shared/files';

export const droppedFigures = {
  noun: 'a figures file',
  extensions: [FIGURES_EXTENSION],
  importDropped: async (files: File[]) => (await import('./files')).importDropped(files),
};
