import type { Campaign } from '@shared/campaigns';
import { SIDES, sideName, type Side } from '@shared/play';
import { GAME_UIS } from '../registry';

/** It has columns only for the games that the campaign holds. */
export function Standings({ standings, games }: Pick<Campaign, 'standings' | 'games'>) {
  const kinds = GAME_UIS.filter(({ id }) => games.some(({ game }) => game === id));
  const columns = kinds.flatMap(({ id }) => SIDES.map((side) => ({ id, side })));
  // A mirror match counts under its side's colour, so a column may have two names.
  const namesOf = (id: string, side: Side) =>
    [...new Set(games.filter(({ game }) => game === id).map(({ seats }) => sideName(side, seats)))].join(', ');
  return (
    <table className="standings-table" aria-label="Standings">
      <thead>
        <tr>
          <td rowSpan={2} />
          {kinds.map(({ id, shortTitle }) => (
            <th key={id} colSpan={SIDES.length}>
              {shortTitle}
            </th>
          ))}
          <th rowSpan={2}>Wins</th>
        </tr>
        <tr>
          {columns.map(({ id, side }) => (
            <th key={id + side} className={side}>
              {namesOf(id, side)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ name, records, won, played }) => (
          <tr key={name}>
            <th>
              <bdi>{name}</bdi>
            </th>
            {columns.map(({ id, side }) => {
              const record = records[id]?.[side];
              return <td key={id + side}>{record ? `${record.won} of ${record.played}` : '–'}</td>;
            })}
            <td>
              <strong>{won}</strong> of {played}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
