// Importing and exporting corrections, from the editor's buttons or a drop.
import { correctionCount } from '@shared/battle-monopoly/correctable';
import { FIGURES_TOO_LARGE } from '@shared/battle-monopoly/corrections';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import type { Request } from '@shared/protocol/messages';
import { count } from '@shared/words';
import { request } from '../../../client/requests';
import { inform, showFailure, useApp } from '../../../client/store';
import { readDropped } from '../../../ui/dropped';
import { keptEdition, putBack, replaceAll, useKept } from './kept';

export async function importFigures(params: Request<'readFigures'> = {}): Promise<void> {
  const read = await request('readFigures', params);
  if (!read) return;
  const had = correctionCount(await keptEdition());
  if (!(await replaceAll(read.edition, 'import'))) return;
  const imported = `Imported ${count(correctionCount(read.edition), 'correction')} from ${read.file}`;
  const message = `${imported}${had > 0 ? `, in place of your ${had}` : ''}. New games of Battle Monopoly use them.`;
  const undo = () => {
    putBack();
    useApp.setState({ notice: null });
  };
  inform(message, useKept.getState().replaced && had > 0 ? { label: 'Undo', act: undo } : undefined);
}

export async function importDropped([file, ...others]: File[]): Promise<void> {
  if (!file) return;
  const refuse = (message: string) => showFailure({ kind: 'refusal', message });
  if (others.length > 0) return refuse('Drop one figures file at a time, since each replaces all the corrections.');
  const dropped = await readDropped(file, MAX_TEXT_FILE_BYTES, FIGURES_TOO_LARGE);
  return typeof dropped === 'string' ? refuse(dropped) : importFigures({ dropped });
}

export async function exportFigures(): Promise<void> {
  const file = await request('exportFigures', useKept.getState().edition);
  if (file) inform(`Exported to ${file}`);
}
