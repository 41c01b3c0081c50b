// Importing and exporting, from a button, the File menu or a drop.
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/campaigns';
import type { Request } from '@shared/ipc';
import { amend, request } from '../bridge';
import { goTo } from '../navigation';
import { inform, showFailure, useApp } from '../store';

function refuse(message: string): false {
  showFailure({ kind: 'refusal', message });
  return false;
}

/** A long campaign takes some seconds to check. */
export async function whileSaying<T>(message: string, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => inform(message), 600);
  const outcome = await work;
  clearTimeout(timer);
  if (useApp.getState().notice?.message === message) useApp.setState({ notice: null });
  return outcome;
}

export const sayImported = ({ id, name }: { id: number; name: string }): void =>
  inform(`Imported “${name}” as a new campaign.`, { label: 'Open it', act: () => void goTo({ name: 'campaign', id }) });

export async function importCampaign(params: Request<'importCampaign'> = {}): Promise<boolean> {
  const imported = await whileSaying('Importing…', amend('importCampaign', params));
  if (imported) sayImported(imported);
  return Boolean(imported);
}

/** Stops at the first that is refused, so that its reason stays on the screen. Says whether all were imported. */
export async function importDropped(files: File[]): Promise<boolean> {
  for (const file of files) {
    if (file.size > MAX_FILE_BYTES) return refuse(`${file.name} cannot be imported: ${TOO_LARGE}.`);
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return refuse(`${file.name} cannot be imported: it is not a file that can be read.`);
    if (!(await importCampaign({ dropped: { name: file.name, bytes: new Uint8Array(buffer) } }))) return false;
  }
  return true;
}

export async function exportCampaign(id: number): Promise<void> {
  const exported = await whileSaying('Exporting…', request('exportCampaign', { id }));
  if (exported) inform([`Exported to ${exported.file}`, ...exported.leftOut].join('. '));
}

export function exportOpenCampaign(): void {
  const { screen, update } = useApp.getState();
  const id = screen.name === 'campaign' ? screen.id : update?.save.campaign;
  if (id === undefined) refuse('Open a campaign or a game first, or use Export on the Campaigns screen.');
  else void exportCampaign(id);
}
