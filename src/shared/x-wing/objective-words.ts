// Objectives as a player reads them.
import { count, listed } from '../words';
import type { Objective } from './mission';

interface Named {
  id: string;
  name: string;
  side: string;
}

/** Such as "Destroy Vader" or "Get 2 of Luke, Biggs and Wedge off the right edge". `ships` are all those of the game. */
export function objectiveInWords(objective: Objective, ships: Named[], rounds: number | null): string {
  if (objective.type === 'port') return 'Put a proton torpedo down the exhaust port';
  const named = ships.filter(({ id }) => objective.ships.includes(id));
  const needed = 'count' in objective ? objective.count : named.length;
  const isWholeSide = named.length > 1 && named.length === ships.filter(({ side }) => side === named[0]?.side).length;
  const kind = objective.type === 'destroy' ? 'enemy ship' : 'ship';
  const names = listed(named.map(({ name }) => name));
  const some = isWholeSide ? count(needed, kind) : `${needed} of ${names}`;
  const who = needed < named.length ? some : isWholeSide ? `every ${kind}` : names;
  switch (objective.type) {
    case 'destroy':
      return `Destroy ${who}`;
    case 'protect':
      return `Keep ${who} alive`;
    case 'survive':
      return `Keep ${who} alive${rounds === null ? '' : ` until round ${rounds} ends`}`;
    case 'leave':
      return `Get ${who} off the ${objective.edge} edge`;
  }
}
