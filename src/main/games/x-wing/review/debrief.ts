// Each pilot's damage, kills and best move, and the same for a person's pilots together.
import type { ChanceAt, PlayedStep } from '@engine/reviewing';
import { sum } from '@engine/statistics';
import type { SeatId } from '@shared/play';
import type { Debrief, Highlight, PilotDebrief } from '@shared/review';
import { count, listed } from '@shared/words';
import type { XWingEvent } from '@shared/x-wing/events';
import type { Ship, Table } from '@shared/x-wing/table';
import { pilot } from '../cards/registry';
import { dialLabel } from '../rules/maneuvers';
import { nameOf, piece } from '../rules/pieces';
import type { State } from '../stepping';
import { sortiesIn, type Sortie } from './sorties';

/** What each is worth beside a point of damage. */
const FEATS = {
  port: { worth: 1000, words: 'destroyed the exhaust port' },
  escape: { worth: 100, words: 'got away' },
  trench: { worth: 0.8, words: 'dived into the trench' },
};
const [KILL, DODGE] = [4, 0.6];

const FATES: Partial<Record<Ship['area'], PilotDebrief['fate']>> = {
  destroyed: 'destroyed',
  escaped: 'escaped',
  reserve: 'unused',
};

const worthOf = ({ victims, kills, dodged, feat }: Sortie) =>
  victims.length + KILL * kills.length + DODGE * dodged + (feat ? FEATS[feat].worth : 0);

function inWords(table: Table, { ship, round, dial, victims, kills, dodged, feat }: Sortie): string {
  const names = (ships: string[]) => listed([...new Set(ships)].map((id) => nameOf(table, id)));
  const deeds = [
    dial && feat !== 'trench' && `flew “${dialLabel(dial)}”`,
    dodged > 0 && `dodged ${count(dodged, 'attack')}`,
    victims.length > 0 && `dealt ${victims.length} damage${kills.length > 0 ? '' : ` to ${names(victims)}`}`,
    kills.length > 0 && `destroyed ${names(kills)}`,
    feat && FEATS[feat].words,
  ];
  return `In round ${round} ${nameOf(table, ship)} ${listed(deeds.filter((deed) => typeof deed === 'string'))}.`;
}

export function debrief(steps: PlayedStep<State, XWingEvent>[], chanceAt: ChanceAt) {
  const table = steps.at(-1)?.state().context.table;
  if (!table) throw new Error('The game has no steps.');
  const sorties = sortiesIn(table, steps);
  const startOf = (round: number) => steps.find((step) => step.round >= round)?.step ?? steps.length - 1;

  /** Between rounds with deeds of the same worth, it is the one in which the side gained most. */
  const bestOf = (flown: Sortie[]): Highlight[] => {
    const top = Math.max(...flown.map(worthOf));
    return flown
      .filter((sortie) => worthOf(sortie) === top && (top > 0 || sortie.dial))
      .map((sortie) => {
        const { seat } = piece(table, sortie.ship);
        return { sortie, gain: chanceAt(startOf(sortie.round + 1), seat) - chanceAt(startOf(sortie.round), seat) };
      })
      .sort((a, b) => b.gain - a.gain)
      .slice(0, 1)
      .map(({ sortie }) => ({ kind: 'bestMove', label: 'Best move', text: inWords(table, sortie), step: sortie.step }));
  };

  const recordOf = (ships: Ship[]): Pick<Debrief, 'figures' | 'highlights'> => {
    const flown = sorties.filter(({ ship }) => ships.some(({ id }) => id === ship));
    const figures = [
      { id: 'damageDealt', label: 'Damage dealt', value: sum(flown.map(({ victims }) => victims.length)) },
      { id: 'damageTaken', label: 'Damage taken', value: sum(flown.map(({ taken }) => taken)) },
      { id: 'kills', label: 'Kills', value: sum(flown.map(({ kills }) => kills.length)) },
    ];
    return { figures, highlights: bestOf(flown) };
  };

  return (seats: SeatId[]) => {
    const ships = table.ships.filter(({ seat, lentBy = seat }) => seats.includes(lentBy));
    const pilots = ships.map((ship): PilotDebrief => ({
      ship: ship.id,
      name: ship.name,
      side: ship.side,
      chassis: pilot(ship.pilot).chassis,
      fate: FATES[ship.area] ?? 'survived',
      ...recordOf([ship]),
    }));
    return { ...recordOf(ships), pilots };
  };
}
