// Everything that the canvas shows, as text for a screen reader.
import type { Point } from '@shared/geometry/plane';
import { SIDES, sideName } from '@shared/play';
import { count, listed } from '@shared/words';
import { hullLeft } from '@shared/x-wing/condition';
import { isTurret } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import type { PieceGroup } from '../../ui/game-ui';
import { TOKEN_LABELS, tokensOn } from './art';
import { hasInitiative } from './laying-out';
import { findShip, previewOf, shownLog, type TrenchUpdate } from './state';
import { countdown, namesOf, portNote } from './wording';

/** By eighths of a turn, anticlockwise from heading 0. */
const HEADINGS = ['right', 'up and right', 'up', 'up and left', 'left', 'down and left', 'down', 'down and right'];

const pointInWords = ({ x, y }: Point) => `At ${Math.round(x)} along and ${Math.round(y)} up`;

function placeOf(ship: ShipView): string | null {
  const { slot, pose } = ship;
  if (slot) return `In the trench, zone ${slot.zone}${isTurret(ship) ? '' : `, ${slot.lane} lane`}`;
  if (!pose) return null;
  const at = pointInWords(pose);
  if (isTurret(ship)) return at;
  return `${at}, facing ${HEADINGS[Math.round(pose.heading / 45) % HEADINGS.length]} (${Math.round(pose.heading)}°)`;
}

function factsOn(update: TrenchUpdate, ship: ShipView): string[] {
  const { view, aids } = update;
  const about = aids.ships[ship.id];
  const identity = [about?.title, view.seats.find(({ id }) => id === ship.seat)?.label, `skill ${ship.skill}`].join(
    ', ',
  );
  const place = placeOf(ship);
  if (!place) return [identity, about?.arrival ?? 'Off the table'];
  const dial = previewOf(update, ship.id, view.dials[ship.id]);
  const tokens = tokensOn(ship).filter(([token]) => token !== 'lock' && token !== 'crit');
  return [
    identity,
    place,
    `Hull ${hullLeft(ship)} of ${ship.hull}, shields ${ship.shields} of ${ship.maxShields}`,
    ...tokens.map(([token, amount]) => count(amount, `${TOKEN_LABELS[token]} token`)),
    ship.locks.length > 0 && `Has a lock on ${namesOf(view, ship.locks)}`,
    ship.touching.length > 0 && `Touching ${namesOf(view, ship.touching)}`,
    ship.faceUp.length > 0 &&
      `Face-up damage: ${listed(ship.faceUp.map(({ card }) => aids.cards[card]?.name ?? card))}`,
    ship.torpedoes > 0 && count(ship.torpedoes, 'torpedo', 'torpedoes'),
    typeof about?.portRound === 'number' && portNote(about),
    ...(about?.conditions ?? []),
    dial && `Dial: ${dial.label}`,
  ].filter((fact) => typeof fact === 'string');
}

function missionInWords({ view, aids }: TrenchUpdate): PieceGroup {
  const { title, briefing } = view.mission;
  const sides = SIDES.map((side) => {
    const own = aids.objectives.filter((objective) => objective.side === side);
    const facts = [
      ...(own.length > 0 ? own.map(({ text, note }) => `${text}: ${note}`) : [aids.aims[side]]),
      aids.score && `${count(aids.score[side], 'point')} scored`,
      view.initiative === side && hasInitiative(view, shownLog()) && 'They have the initiative',
    ];
    return { name: `The ${sideName(side, view.seats)}`, facts: facts.filter((fact) => typeof fact === 'string') };
  });
  const facts = [...(briefing ? [briefing.replace(/\.$/, '')] : []), countdown(view)];
  return { title: 'Mission', pieces: [{ name: title, facts }, ...sides] };
}

export function tableInWords(update: TrenchUpdate): PieceGroup[] {
  const { view, aids } = update;
  const { name, width, height, trench } = view.map;
  const ships = aids.order.flatMap((id) => findShip(view, id) ?? []);
  const layout = [
    `${width} mm along by ${height} up, measured from the bottom left corner`,
    ...(trench
      ? [
          `The trench runs to the right from ${trench.startX} along, between ${trench.minY} and ${trench.maxY} up, in ${count(trench.zones, 'zone')} of ${trench.zoneLength}`,
          'The exhaust port is at its far end',
        ]
      : ['Open space']),
  ];
  return [
    ...(view.mission.game === 'trench-run' ? [] : [missionInWords(update)]),
    { title: 'Map', pieces: [{ name, facts: layout }] },
    ...SIDES.map((side) => ({
      title: sideName(side, view.seats),
      pieces: ships
        .filter((ship) => ship.side === side)
        .map((ship) => ({ name: ship.name, facts: factsOn(update, ship) })),
    })),
    {
      title: 'Asteroids',
      pieces: view.asteroids.map(({ pose, outline }, place) => {
        const reach = (axis: 'x' | 'y') => {
          const all = outline.map((corner) => Math.round(corner[axis]));
          return `${Math.min(...all)} to ${Math.max(...all)}`;
        };
        return {
          name: `Asteroid ${place + 1}`,
          facts: [pointInWords(pose), `From ${reach('x')} along and ${reach('y')} up`],
        };
      }),
    },
    {
      title: 'Bombs',
      pieces: (view.bombs ?? []).map(({ owner, pose }) => {
        const [title = 'A bomb', ...facts] = aids.bombs[owner] ?? [];
        return { name: title, facts: [pointInWords(pose), ...facts] };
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
