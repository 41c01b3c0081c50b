// `squad`: checks an XWS file or a text list, and can write it out again clean.
import path from 'node:path';
import { Option, type Command } from 'commander';
import { Refusal } from '@engine/refusal';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import { POINTS_LIMIT, type Member, type Squad } from '@shared/x-wing/squad';
import { count } from '@shared/words';
import { pilot, upgrade } from '../games/x-wing/cards/registry';
import { chassis } from '../games/x-wing/cards/ships';
import { scenarioPointsOf, verdictOn } from '../games/x-wing/squads/legality';
import {
  FACTION_OF,
  readXws,
  writeXws,
  writeXwsContainer,
  type XwsReading,
  type XwsRefusal,
} from '../games/x-wing/squads/xws';
import { readPicked } from '../storage/user-files';
import { oneLine, type Terminal } from './terminal';

interface Flags {
  json?: boolean;
  xws?: boolean;
  withoutLater?: boolean;
  showRefused?: boolean;
}

type Outcome = XwsRefusal | { ok: true; squad: Squad; leftOut?: string[] };

function readingsIn(file: string): XwsReading[] {
  const bytes = readPicked(file, MAX_TEXT_FILE_BYTES, 'it is over 1 MB, which is too large for a squad');
  try {
    return readXws(bytes);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${path.basename(file)}: ${error.message}`) : error;
  }
}

/** The squad without its later cards. Null if a card is unknown, since that is more likely a typing mistake. */
const trimmed = ({ cause, withoutThem }: XwsRefusal) => (cause === 'later-cards' ? withoutThem : null);

function withoutLater(reading: XwsReading): Outcome {
  if (reading.ok) return reading;
  const squad = trimmed(reading);
  return squad ? { ok: true, squad, leftOut: reading.unsupported } : reading;
}

const nameOf = (outcome: Outcome) => (outcome.ok ? outcome.squad.name : outcome.name);

function fieldsOf(outcome: Outcome): object {
  if (!outcome.ok) {
    const { cause, message, faction, pilots, points, unsupported } = outcome;
    return { cause, message, faction, pilots, points, unsupported };
  }
  const { squad, leftOut } = outcome;
  const pilots = squad.ships.map((member) => member.pilot);
  return { faction: FACTION_OF[squad.side], pilots, ...verdictOn(squad), leftOut };
}

function shipLine(member: Member): string {
  const flyer = pilot(member.pilot);
  const upgrades = member.upgrades.map((id) => upgrade(id).name).join(', ');
  const points = String(scenarioPointsOf(member)).padStart(4);
  return `${points}  ${flyer.name} (${chassis[flyer.chassis].name})${upgrades && `: ${upgrades}`}`;
}

function summaryOf({ squad, leftOut }: Extract<Outcome, { ok: true }>): string {
  const { points, scenarioPoints, problems } = verdictOn(squad);
  return [
    oneLine(`${squad.name} (${FACTION_OF[squad.side]})`),
    ...squad.ships.map(shipLine),
    `${count(scenarioPoints, 'point')} of ${POINTS_LIMIT[squad.side]} with Proton Torpedoes free; ${points} as printed.`,
    ...(leftOut ? [`Left out: ${leftOut.join(', ')}`] : []),
    ...(problems.length > 0 ? problems.map((problem) => `Problem: ${problem}`) : ['It is legal.']),
  ].join('\n');
}

/** Empty if there is nothing to print. */
function reportOn(outcomes: Outcome[], { json, xws, showRefused }: Flags): string {
  const read = outcomes.filter((outcome) => outcome.ok);
  const isContainer = outcomes.length > 1;
  if (xws) {
    // A file with some of its squads missing would pass for the whole.
    if (read.length < outcomes.length) return '';
    const squads = read.map(({ squad }) => squad);
    return (isContainer ? writeXwsContainer(squads) : squads.map(writeXws).join('')).trimEnd();
  }
  if (!json && !showRefused) return read.map(summaryOf).join('\n\n');
  const lines = outcomes.flatMap((outcome, place) => {
    const label = isContainer && { number: place + 1, name: nameOf(outcome) };
    return outcome.ok || showRefused ? [JSON.stringify({ ...label, ...fieldsOf(outcome) })] : [];
  });
  return lines.join('\n');
}

export function addSquad(program: Command, terminal: Terminal): void {
  program
    .command('squad')
    .description("check an XWS file or a text list against the Trench Run's cards and limits")
    .argument('<FILE>', 'a squad, or a container of several')
    .option('--without-later', 'leave out upgrades from after wave 2')
    .option('--json', 'print one line of JSON for each squad')
    .option('--show-refused', 'as --json, with a line for each refused squad too')
    .addOption(new Option('--xws', 'print it as clean XWS').conflicts(['json', 'showRefused']))
    .action(async (file: string, flags: Flags) => {
      const readings = readingsIn(file);
      const outcomes = flags.withoutLater ? readings.map(withoutLater) : readings;
      const report = reportOn(outcomes, flags);
      if (report) await terminal.print(report);
      outcomes.forEach((outcome, place) => {
        if (outcome.ok) return;
        const which = outcomes.length > 1 ? `, squad ${place + 1} (${outcome.name})` : '';
        const offer = trimmed(outcome) ? ' Add --without-later to read it without them.' : '';
        terminal.fail(`error: ${path.basename(file)}${which}: ${outcome.message}${offer}`);
      });
    });
}
