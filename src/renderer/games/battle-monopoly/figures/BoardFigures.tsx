// The editor's board: each set of properties under its own colour, and each space beside its tile.
import { LOTS, REGIONS, SPACES, STARSHIPS, UTILITIES, isProperty } from '@shared/battle-monopoly/board';
import { RENT_LABELS, type Entry } from '@shared/battle-monopoly/correctable';
import { spaceName } from '@shared/battle-monopoly/edition';
import { css } from '../../../table/palette';
import { Picture } from '../../../ui/Picture';
import { tileOf } from '../art/tiles';
import { REGION_COLOURS } from '../colours';
import { BoardLayout } from '../scene/layout';
import { Field } from './Field';
import { useKept } from './kept';

interface Group {
  /** The key of the entry with what its spaces share. */
  shared?: string;
  title?: string;
  colour?: number;
  spaces: number[];
}

const GROUPS: Group[] = [
  ...REGIONS.map((region) => ({ shared: region, colour: REGION_COLOURS[region], spaces: LOTS[region] })),
  { shared: 'starshipRents', title: 'Starships', spaces: STARSHIPS },
  { shared: 'utilityFactors', title: 'Utilities', spaces: UTILITIES },
  { title: 'Other spaces', spaces: SPACES.filter((space) => !isProperty(space)) },
];

const plan = new BoardLayout({ x: 0, y: 0, width: 780, height: 700 });
/** Every tile takes the shape of one at the board's side, which suits a row. */
const FACE = plan.faceOf(17);

function Tile({ space }: { space: number }) {
  const name = useKept(({ edition }) => spaceName(edition, space));
  return <Picture art={tileOf(space, FACE, { name, isMortgaged: false, fleet: null, pot: null })} width={FACE.width} />;
}

const SpaceRow = ({ entry: { key, name, figures }, isTwin }: { entry: Entry; isTwin: boolean }) => (
  <li>
    <small title={`Space ${key}`}>{key}</small>
    <Tile space={Number(key)} />
    {figures.map((figure) => (
      <Field key={figure.id} of={isTwin ? `${name} ${key}` : name} figure={figure} />
    ))}
  </li>
);

/** `entries` are all of them, and `shown` those that the search has found. */
export function BoardFigures({ entries, shown }: { entries: Entry[]; shown: Entry[] }) {
  return GROUPS.map(({ shared: key, title, colour, spaces }) => {
    const shared = entries.find((entry) => entry.key === key);
    const rows = shown.filter((entry) => entry.section === 'spaces' && spaces.includes(Number(entry.key)));
    if (rows.length === 0 && !(shared && shown.includes(shared))) return null;
    const name = title ?? shared?.name;
    return (
      <section
        key={name}
        className={`figure-group ${colour ? 'lots' : key ? 'priced' : 'named'}`}
        style={{ '--band': colour && css(colour) }}
        aria-label={name}
      >
        <header>
          <h2 className={title ? undefined : 'visually-hidden'}>{name}</h2>
          {shared?.figures.map((figure) => (
            <Field key={figure.id} of={shared.name} figure={figure} isLabelled={figure.measure !== 'name'} />
          ))}
        </header>
        {colour && rows.length > 0 && (
          <p aria-hidden>
            {['Name', 'Price', ...RENT_LABELS].map((label) => (
              <small key={label}>{label}</small>
            ))}
          </p>
        )}
        <ul>
          {rows.map((entry) => (
            <SpaceRow
              key={entry.key}
              entry={entry}
              isTwin={entries.some((other) => other !== entry && other.name === entry.name)}
            />
          ))}
        </ul>
      </section>
    );
  });
}
