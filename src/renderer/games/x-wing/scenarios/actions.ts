// What can be done with a listed scenario, from a button, the File menu or a drop.
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import type { Request } from '@shared/protocol/messages';
import { count } from '@shared/words';
import type { Challenge } from '@shared/x-wing/mission';
import { SCENARIO_LIMITS, type Scenario, type ScenarioListing } from '@shared/x-wing/scenario';
import { goTo, sitDown } from '../../../client/navigation';
import { amend, request } from '../../../client/requests';
import { inform, showFailure, useApp, type Screen } from '../../../client/store';
import { readDropped } from '../../../ui/dropped';
import { againstComputer } from '../quick-games';
import { asJson } from '../setup/use-seats';

export const GAME = 'scenario';
export const OWN_LIST: Screen = { name: 'scenarios', list: 'own' };

export const isBuiltIn = ({ id }: ScenarioListing): boolean => typeof id === 'string';

export const setupOf = (listing: ScenarioListing) =>
  asJson({ id: isBuiltIn(listing) ? listing.id : undefined, scenario: listing.scenario });

export async function startChallenge(listing: ScenarioListing, { side, opponent }: Challenge): Promise<void> {
  const form = { game: GAME, setup: setupOf(listing) };
  const seats = await request('seats', form);
  if (!seats) return;
  const seatsOn = (each: string) => seats.filter((seat) => seat.side === each).map(({ id }) => id);
  await sitDown('newGame', { ...form, holders: againstComputer(seatsOn, { side, level: opponent }) });
}

export const setUp = (pick: ScenarioListing['id'], from: Screen): void =>
  void goTo({ name: 'setup', game: GAME, campaign: null, pick, from });

const COPY = ' (copy)';

/** A built-in one cannot be changed, so its copy is opened. */
export function edit(listing: ScenarioListing, { asCopy = false } = {}): void {
  const { id, scenario } = listing;
  const title = scenario.title.slice(0, SCENARIO_LIMITS.title - COPY.length).toWellFormed() + COPY;
  const start = typeof id === 'number' && !asCopy ? { id, scenario } : { scenario: { ...scenario, title } };
  void goTo({ name: 'editor', start });
}

export async function exportScenario(scenario: Scenario): Promise<void> {
  const file = await request('exportScenario', { scenario });
  if (file) inform(`Exported to ${file}`);
}

function sayImported(imported: ScenarioListing[]): void {
  const [only] = imported;
  if (!only) return;
  const message = `Imported ${imported.length > 1 ? count(imported.length, 'scenario') : `“${only.scenario.title}”`}.`;
  const { screen } = useApp.getState();
  // Only Home and the lists give way, so that no game, set-up or edit is interrupted.
  if (screen.name === 'home' || screen.name === 'scenarios') void goTo(OWN_LIST).then(() => inform(message));
  else {
    const label = screen.name === 'table' ? 'Leave the game and see the scenarios' : 'See the scenarios';
    inform(message, { label, act: () => void goTo(OWN_LIST) });
  }
}

const importOne = (params: Request<'importScenario'>) => amend('importScenario', params);

export async function importPicked(): Promise<void> {
  const imported = await importOne({});
  if (imported) sayImported([imported]);
}

/** Stops at the first that is refused, so that its reason stays on the screen. */
export async function importDropped(files: File[]): Promise<void> {
  const imported: ScenarioListing[] = [];
  for (const file of files) {
    const dropped = await readDropped(file, MAX_TEXT_FILE_BYTES, 'it is over 1 MB, and a scenario is a few kilobytes');
    if (typeof dropped === 'string') return showFailure({ kind: 'refusal', message: dropped });
    const listing = await importOne({ dropped });
    if (!listing) return;
    imported.push(listing);
  }
  sayImported(imported);
}
