// Importing and exporting, from a button, the File menu or a drop.
import { MAX_FILE_BYTES, TOO_LARGE, importInWords, type Imported } from '@shared/campaigns';
import type { Request } from '@shared/protocol/messages';
import { amend, request } from '../../client/requests';
import { goTo, sitDown } from '../../client/navigation';
import { inform, showFailure, useApp, type Notice } from '../../client/store';
import { readDropped } from '../../ui/dropped';

function refuse(message: string): false {
  showFailure({ kind: 'refusal', message });
  return false;
}

/** Shows the message if the work is slow, as checking a long campaign is. */
export async function whileSaying<T>(message: string, work: Promise<T>): Promise<T> {
  const notice: Notice = { kind: 'info', message };
  const timer = setTimeout(() => useApp.setState({ notice }), 600);
  const outcome = await work;
  clearTimeout(timer);
  if (useApp.getState().notice === notice) useApp.setState({ notice: null });
  return outcome;
}

export const sayImported = (imported: Imported): void =>
  inform(importInWords(imported), { label: 'Open it', act: () => void goTo({ name: 'campaign', id: imported.id }) });

/** The game on the table may have been played further in the file, and is then opened again. */
export async function followImports(imports: Imported[]): Promise<void> {
  const { update } = useApp.getState();
  const save = update?.replay ? null : update?.save;
  if (save && imports.some(({ id }) => id === save.campaign)) await sitDown('openGame', { id: save.branch });
}

export async function importCampaign(params: Request<'importCampaign'> = {}): Promise<boolean> {
  const imported = await whileSaying('Importing…', amend('importCampaign', params));
  if (!imported) return false;
  await followImports([imported]);
  sayImported(imported);
  return true;
}

/** Stops at the first that is refused, so that its reason stays on the screen. Says whether all were imported. */
export async function importDropped(files: File[]): Promise<boolean> {
  for (const file of files) {
    const dropped = await readDropped(file, MAX_FILE_BYTES, TOO_LARGE);
    if (typeof dropped === 'string') return refuse(dropped);
    if (!(await importCampaign({ dropped }))) return false;
  }
  return true;
}

export async function exportCampaign(id: number): Promise<void> {
  const exported = await whileSaying('Exporting…', request('exportCampaign', { id }));
  if (exported) inform([`Exported to ${exported.file}`, ...exported.leftOut].join('. '));
}

export function exportOpenCampaign(): void {
  const { screen, update } = useApp.getState();
  const id = screen.name === 'campaign' ? screen.id : update?.save?.campaign;
  if (id === undefined) refuse('Open a campaign or a game first, or use Export on the Campaigns screen.');
  else void exportCampaign(id);
}

export async function exportBugReport(): Promise<void> {
  const save = useApp.getState().update?.save;
  const report = await whileSaying('Exporting…', request('exportBugReport', save ? { branch: save.branch } : {}));
  if (!report) return;
  const holds = report.hasGame ? "the log and the game, with its players' names" : 'the log, and no game';
  inform(`Wrote ${report.file}. It holds ${holds}. Nothing has been sent.`);
}
