// Importing squads, from a button, the File menu, a drop or a paste. Nothing is kept until every question is answered.
import type { Request } from '@shared/protocol/messages';
import { SQUAD_TOO_LARGE, type Arrival } from '@shared/x-wing/builder';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import { count } from '@shared/words';
import { create } from 'zustand';
import { amend, request, tryRequest } from '../../../client/requests';
import { goToSquads } from '../../../client/navigation';
import { readDropped } from '../../../ui/dropped';
import { otherUseOf, purposeInWords, usePurpose } from './purpose';
import { inform, showFailure, useApp } from '../../../client/store';

export type Offer = NonNullable<Arrival['offer']>;

interface Importing {
  asking: 'paste' | Arrival[] | null;
  /** Goes up with each dialog, so that the boxes ticked in one are not carried to the next. */
  serial: number;
  /** Set while a builder is on the screen. It opens that squad there, or the list if the id is null. */
  showInBuilder: ((id: number | null) => void) | null;
}

export const useImporting = create<Importing>(() => ({ asking: null, serial: 0, showInBuilder: null }));

export function showImportDialog(asking: Importing['asking']): void {
  useApp.setState({ notice: null });
  useImporting.setState(({ serial }) => ({ asking, serial: serial + 1 }));
}

function show(id: number | null): void {
  const { showInBuilder } = useImporting.getState();
  if (showInBuilder) showInBuilder(id);
  else void goToSquads(id ?? undefined);
}

export async function addSquads(offers: Offer[]): Promise<void> {
  const ids = await amend('addSquads', { squads: offers.map(({ squad }) => squad) });
  if (!ids) return;
  showImportDialog(null);
  const only = offers.length === 1 ? offers[0] : undefined;
  const id = (only && ids[0]) ?? null;
  const problem = only?.problems[0];
  const otherUse = only && otherUseOf(only);
  const isPlaying = useApp.getState().screen.name === 'table';
  const message = only ? `Imported “${only.squad.name}”.` : `Imported ${count(offers.length, 'squad')}.`;
  if (useImporting.getState().showInBuilder || (problem && !otherUse && !isPlaying)) {
    show(id);
    return inform(message);
  }
  const fault = otherUse ? `${otherUse} For ${purposeInWords(usePurpose.getState().points)}: ${problem}` : problem;
  inform([message, fault].filter(Boolean).join(' '), {
    label: isPlaying ? 'Leave the game and open the builder' : 'Open the builder',
    act: () => show(id),
  });
}

/** One squad that leaves nothing to decide is kept or refused at once. */
async function receive(arrivals: Arrival[]): Promise<void> {
  const only = arrivals.length === 1 ? arrivals[0] : undefined;
  if (only?.offer && !only.refusal) return addSquads([only.offer]);
  if (only?.refusal && !only.offer) return showFailure({ kind: 'refusal', message: only.refusal });
  showImportDialog(arrivals);
}

async function importFrom(params: Request<'readSquads'>): Promise<void> {
  const arrivals = await request('readSquads', { ...params, ...usePurpose.getState() });
  if (arrivals) await receive(arrivals);
}

export const importPicked = (): Promise<void> => importFrom({});
export const importPasted = (text: string): Promise<void> => importFrom({ source: text });

async function arrivalsIn(file: File): Promise<Arrival[]> {
  const refused = (refusal: string) => [{ name: file.name, refusal, offer: null }];
  const source = await readDropped(file, MAX_TEXT_FILE_BYTES, SQUAD_TOO_LARGE);
  if (typeof source === 'string') return refused(source);
  const reply = await tryRequest('readSquads', { source, ...usePurpose.getState() });
  return reply.ok ? (reply.value ?? []) : refused(reply.message);
}

/** Several files make one import, as several squads in one file do. */
export async function importDropped(files: File[]): Promise<void> {
  const arrivals: Arrival[][] = [];
  for (const file of files) arrivals.push(await arrivalsIn(file));
  await receive(arrivals.flat());
}
