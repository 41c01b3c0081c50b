import { SIDES } from '@shared/play';
import { PORT, isTurret } from '@shared/trench-run/table';
import type { ShipView } from '@shared/trench-run/view';
import { capitalised, count, listed } from '@shared/words';
import type { PieceGroup } from '../../../shell/access/PieceList';
import { TOKEN_LABELS } from '../art';
import { findShip, type TrenchUpdate } from '../state';
import { tokensOn } from '../tokens';

/** By eighths of a turn, from the port's end of the table. */
const HEADINGS = ['right', 'up and right', 'up', 'up and left', 'left', 'down and left', 'down', 'down and right'];

function placeOf(ship: ShipView): string | null {
  const { slot, pose } = ship;
  if (slot) return `In the trench, zone ${slot.zone}${isTurret(ship) ? '' : `, ${slot.lane} lane`}`;
  if (!pose) return null;
  const at = `At ${Math.round(pose.x)} along and ${Math.round(pose.y)} up`;
  if (isTurret(ship)) return at;
  return `${at}, facing ${HEADINGS[Math.round(pose.heading / 45) % HEADINGS.length]} (${Math.round(pose.heading)}°)`;
}

function factsOn({ view, aids }: TrenchUpdate, ship: ShipView): string[] {
  const about = aids.ships[ship.id];
  const identity = [about?.title, view.seats.find(({ id }) => id === ship.seat)?.label, `skill ${ship.skill}`].join(
    ', ',
  );
  const place = placeOf(ship);
  if (!place) return [identity, about?.arrival ?? 'Off the table'];
  const namesOf = (ids: string[]) =>
    listed(ids.map((id) => (id === PORT ? 'the exhaust port' : (findShip(view, id)?.name ?? id))));
  const dial = aids.dials[ship.id]?.find((entry) => entry.dial === view.dials[ship.id]);
  const tokens = tokensOn(ship).filter(([token]) => token !== 'lock' && token !== 'crit');
  return [
    identity,
    place,
    `Hull ${Math.max(0, ship.hull - ship.damage)} of ${ship.hull}, shields ${ship.shields} of ${ship.maxShields}`,
    ...tokens.map(([token, amount]) => count(amount, `${TOKEN_LABELS[token]} token`)),
    ship.locks.length > 0 && `Has a lock on ${namesOf(ship.locks)}`,
    ship.touching.length > 0 && `Touching ${namesOf(ship.touching)}`,
    ship.faceUp.length > 0 &&
      `Face-up damage: ${listed(ship.faceUp.map(({ card }) => aids.cards[card]?.name ?? card))}`,
    ship.torpedoes > 0 && count(ship.torpedoes, 'torpedo', 'torpedoes'),
    typeof about?.portRound === 'number' && `Could fire at the port in round ${about.portRound}`,
    ...(about?.conditions ?? []),
    dial && `Dial: ${dial.label}`,
  ].filter((fact) => typeof fact === 'string');
}

export function piecesOf(update: TrenchUpdate): PieceGroup[] {
  const { view, aids } = update;
  const { name, width, height, trench } = view.map;
  const ships = aids.order.flatMap((id) => findShip(view, id) ?? []);
  const layout = [
    `${width} mm along by ${height} up, measured from the bottom left corner`,
    `The trench runs to the right from ${trench.startX} along, between ${trench.minY} and ${trench.maxY} up, in ${count(trench.zones, 'zone')} of ${trench.zoneLength}`,
    'The exhaust port is at its far end',
  ];
  return [
    { title: 'Map', pieces: [{ name, facts: layout }] },
    ...SIDES.map((side) => ({
      title: capitalised(side),
      pieces: ships
        .filter((ship) => ship.side === side)
        .map((ship) => ({ name: ship.name, facts: factsOn(update, ship) })),
    })),
    {
      title: 'Bombs',
      pieces: (view.bombs ?? []).map(({ owner, pose }) => {
        const [title = 'A bomb', ...facts] = aids.bombs[owner] ?? [];
        return { name: title, facts: [`At ${Math.round(pose.x)} along and ${Math.round(pose.y)} up`, ...facts] };
      }),
    },
    {
      title: 'Turrets',
      pieces: view.turrets.map((turret) => ({
        name: turret.name,
        facts: [placeOf(turret) ?? '', ...(aids.ships[turret.id]?.silent ? ['Silent'] : [])],
      })),
    },
  ];
}
