// Reads a file of corrected figures. The format is in docs/playing/figures.md.
import { fields, readFields, unquoted, wanting } from '@engine/files/fields';
import { isRecord, parseJson } from '@engine/files/json';
import { folded, quoted } from '@engine/files/spelling';
import { readText } from '@engine/files/text';
import type { SetupFile } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { corrected, entriesWith, type Entry, type Figure } from '@shared/battle-monopoly/correctable';
import type { Edition } from '@shared/battle-monopoly/edition';
import { capitalised } from '@shared/words';
import { visit } from 'jsonc-parser';
import { printedCards } from '../cards/printed';
import { SECTIONS, entryFor, type Section } from './keys';
import { anything, givenFor, isLeftOut, listIn, type Given } from './values';
import { FORMAT_VERSION } from './write';

/** The app's other files, each with fields that only it has. A scenario may hold a map's and a squad's, so it is first. */
const OTHER_KINDS = {
  'an X-Wing scenario': ['objectives', 'squads', 'briefing'],
  'a Trench Run map': ['trench', 'turrets', 'rebelline'],
  'an X-Wing squad': ['pilots', 'faction', 'container'],
};

function refuseOtherFormats(file: unknown): void {
  const [first] = [file].flat();
  const found = new Map(Object.entries(isRecord(first) ? first : {}).map(([key, value]) => [folded(key), value]));
  const [kind] = Object.entries(OTHER_KINDS).find(([, marks]) => marks.some((mark) => found.has(mark))) ?? [];
  if (kind) throw new Refusal(`It is ${kind}, and not Battle Monopoly's figures.`);
  const version = found.get('version');
  if (!isLeftOut(version) && unquoted(version) !== FORMAT_VERSION)
    throw new Refusal(`"version" is ${quoted(version)}, but this app reads version ${FORMAT_VERSION}.`);
}

/** Once parsed, 1.000 is 1, though whoever typed it may have meant a thousand. */
function refusePointedThousands(text: string): void {
  visit(text, {
    onLiteralValue(_value, offset, length, line, _column, pathOf) {
      const typed = text.slice(offset, offset + length);
      if (!/^\d+\.\d{3}$/.test(typed)) return;
      const field = quoted(pathOf().findLast((step) => typeof step === 'string'));
      throw new Refusal(
        `${field} at line ${line + 1} has ${typed.slice(0, 20)}. Write a whole number with no point, such as 1200.`,
      );
    },
  });
}

function givenIn(section: Section, all: Entry[], input: unknown): Given[] {
  if (isLeftOut(input)) return [];
  const { noun } = SECTIONS[section];
  const entries = all.filter((entry) => entry.section === section);
  const example = `an object with a field for each ${noun}, such as {"${entries.at(-1)?.name}": {"name": "…"}}`;
  if (!isRecord(input)) throw new Refusal(`"${section}" ${wanting(example).error({ input })}`);
  return Object.entries(input).flatMap(([typed, value]) =>
    givenFor(entryFor(section, entries, typed), all, value, `${capitalised(noun)} ${quoted(typed)}`),
  );
}

/** One figure may be given in two places, if they agree. */
function agreed(given: Given[]): Map<Figure, Given> {
  const first = new Map<Figure, Given>();
  for (const now of given) {
    const before = first.get(now.figure) ?? now;
    first.set(now.figure, before);
    if (before.value === now.value) continue;
    const why = now.figure.measure === 'build' ? "A region's lots have one building cost." : 'Remove one.';
    throw new Refusal(`${before.where} is ${quoted(before.value)}, but ${now.where} is ${quoted(now.value)}. ${why}`);
  }
  return first;
}

function editionIn(bytes: Uint8Array): Edition {
  const text = readText(bytes, 'figures file');
  const json = parseJson(text, { handWritten: true });
  refuseOtherFormats(json);
  const shape = {
    spaces: anything,
    regions: anything,
    starshipRents: anything,
    utilityFactors: anything,
    cards: anything,
  };
  const file = readFields(fields({ ...shape, notes: anything, version: anything }), json, () => 'The file');
  refusePointedThousands(text);

  const all = entriesWith(printedCards());
  const given = [
    ...(['spaces', 'regions', 'cards'] as const).flatMap((section) => givenIn(section, all, file[section])),
    ...(['starshipRents', 'utilityFactors'] as const).flatMap((section) =>
      listIn(all.find((entry) => entry.section === section)?.figures ?? [], file[section], `"${section}"`),
    ),
  ];
  const values = agreed(given);
  const inBoardOrder = all.flatMap(({ figures }) => figures.flatMap((figure) => values.get(figure) ?? []));
  return corrected(
    {},
    inBoardOrder.map(({ figure, value }) => [figure, value]),
  );
}

export function readFiguresFile({ name, bytes }: Pick<SetupFile, 'name' | 'bytes'>): Edition {
  try {
    return editionIn(bytes);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name} cannot be used. ${error.message}`) : error;
  }
}

/** What the files named on the command line add to a set-up. */
export function editionFrom(files: SetupFile[]): Edition {
  const other = files.find(({ kind }) => kind !== 'figures');
  if (other) throw new Refusal(`Battle Monopoly takes no ${other.kind} file.`);
  return files[0] ? readFiguresFile(files[0]) : {};
}
