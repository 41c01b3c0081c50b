import type { Point } from '@shared/geometry/plane';
import type { Reason } from '@shared/play';
import { listed } from '@shared/words';
import type { DialPreview } from '@shared/x-wing/aids';
import { lastRound } from '@shared/x-wing/mission';
import { asteroidsInWords, cardRule } from '@shared/x-wing/phrases';
import { LANES, type Dial, type Ship, type ShipId, type Table } from '@shared/x-wing/table';
import { sameSlot, trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { choosesDial, dialEntries } from '../rules/dials';
import type { DialEntry } from '../rules/hooks';
import { dialLabel } from '../rules/maneuvers';
import { centreLine } from '../rules/movement/templates';
import { baseOf, nameOf, piece } from '../rules/pieces';
import { isDestroyed, mindsStress } from '../rules/stats';
import { MISSES_PORT, wouldMissPort } from '../scenarios/trench-run/moves/lane-prompt';
import { isRunner } from '../scenarios/trench-run/port';
import { occupantOf, slotName, zoneUnder } from '../scenarios/trench-run/zones';
import { bumpsCaused, entrantsBefore, entryBlocked } from './blocking';
import {
  afterBeingStruck,
  afterOverlap,
  afterRamming,
  forecast,
  outcomeOf,
  type Forecast,
  type Outcome,
} from './forecast';
import { bombWarnings, chargeThreats } from './hazards';
import { escapeNote, passageWarnings } from './passage';

interface PreviewContext {
  table: Table;
  ship: Ship;
  plan: Forecast;
  /** The table before any ship has moved. */
  view: View;
}

type SurfaceOutcome = Extract<Outcome, { type: 'surface' }>;
type Risks = Pick<DialPreview, 'warnings' | 'fatal'>;

/** `hurt` is the ship as a collision that is sure to happen would leave it. */
function risks(warnings: Reason[], hurt: Ship | null, rule = 'TR-23'): Risks {
  const fatal = hurt !== null && isDestroyed(hurt);
  return { fatal, warnings: fatal ? [...warnings, { reason: 'The crash destroys it.', rule }] : warnings };
}

function movesEarlier({ plan, ship }: PreviewContext, other: ShipId): boolean {
  return plan.queue.includes(other) && plan.queue.indexOf(other) < plan.queue.indexOf(ship.id);
}

/** It moves first, and this side does not know where to. */
const mayBeGone = (context: PreviewContext, other: ShipId) =>
  movesEarlier(context, other) && !context.plan.outcomes.has(other) && !context.plan.struckFirst.has(other);

/** A bump that may not happen hides the asteroids further along the move. */
function strikesBeyond({ table, ship }: PreviewContext, dial: Dial, { touching, passage }: SurfaceOutcome): Reason[] {
  if (table.asteroids.length === 0) return [];
  const clear = outcomeOf({ ...table, ships: table.ships.filter(({ id }) => !touching.includes(id)) }, ship, dial);
  const struck = (clear.type === 'surface' && clear.passage.asteroids) || [];
  return struck.some((place) => !passage.asteroids?.includes(place))
    ? [{ reason: `If nothing stops it, it strikes ${asteroidsInWords(struck)}.`, rule: 'DF-15' }]
    : [];
}

function surfaceRisks(context: PreviewContext, dial: Dial, outcome: SurfaceOutcome): Risks {
  const { table, ship, plan, view } = context;
  const { passage } = outcome;
  if (passage.escapes) return { warnings: [], fatal: false };
  const warnings = outcome.fled ? [{ reason: 'It leaves the table and is destroyed.', rule: 'XW-16' }] : [];
  const isUncertain = outcome.touching.length > 0 && outcome.touching.every((id) => mayBeGone(context, id));
  if (outcome.bumped) {
    const names = listed(outcome.touching.map((id) => nameOf(table, id))) || 'other ships';
    warnings.push({
      reason: isUncertain
        ? `It bumps ${names}, unless that moves away first.`
        : `It bumps ${names} and loses its action.`,
      rule: 'XW-14',
    });
  }
  const hurt = (outcome.bumped || passage.endsOnAsteroid) && !isUncertain ? afterOverlap(table, ship) : null;
  warnings.push(
    ...passageWarnings(hurt ?? ship, passage),
    ...(isUncertain ? strikesBeyond(context, dial, outcome) : []),
  );
  if (ship.tokens.stayOnTarget > 0) warnings.push({ reason: 'It loses its Stay on Target tokens.', rule: 'RU-20' });
  if (outcome.fled) return { warnings, fatal: true };
  warnings.push(...bumpsCaused(view, plan, { ...ship, area: 'surface', slot: null, pose: outcome.pose }));
  warnings.push(...bombWarnings(table, ship, outcome.pose, outcome.mines), ...chargeThreats(view, ship, outcome.pose));
  return risks(warnings, hurt, cardRule('stunnedpilot'));
}

function slotRisks(context: PreviewContext, { slot, struck }: Extract<Outcome, { type: 'slot' }>): Risks {
  const { table, ship, plan } = context;
  const warnings = wouldMissPort(table, ship, slot) ? [MISSES_PORT] : [];
  let hurt = struck !== null && !mayBeGone(context, struck) ? afterRamming(table, ship) : null;
  if (struck) {
    const name = nameOf(table, struck);
    warnings.push({
      reason: hurt
        ? `${name} will be in that slot: both crash and are ejected.`
        : `${name} is in that slot and has no dial yet.`,
      rule: 'TR-23',
    });
  }
  for (const [id, other] of plan.outcomes) {
    // After one crash the ship is no longer there to be struck.
    if (hurt) break;
    if (id !== ship.id && !movesEarlier(context, id) && other.type === 'slot' && sameSlot(other.slot, slot)) {
      warnings.push({ reason: `${nameOf(table, id)} will then fly into the same slot.`, rule: 'TR-23' });
      hurt = afterBeingStruck(ship);
    }
  }
  if (!hurt) warnings.push(...entryBlocked(plan, ship, slot.zone));
  return risks(warnings, hurt);
}

function entryRisks(context: PreviewContext, zone: number): Risks {
  const { table, ship, plan } = context;
  const warnings =
    ship.tokens.stress > 0 && mindsStress(ship)
      ? [
          {
            reason: 'It is stressed: nothing sheds stress in the trench, so it could take no action there.',
            rule: 'RU-21',
          },
        ]
      : [];
  const portRound = table.round + trenchOf(table.map).zones - zone;
  const runsAtPort = isRunner(table, ship);
  if (runsAtPort && portRound > lastRound(table))
    warnings.push({ reason: 'Too late: from here it cannot reach the port before the game ends.', rule: 'TR-2' });

  const free = LANES.filter((lane) => !occupantOf(table, ship.side, { zone, lane }));
  const rowIsFull = free.length <= entrantsBefore(plan, ship.id, zone).length;
  if (rowIsFull)
    warnings.push({ reason: 'Every slot of that zone will be taken, so it would crash into a friend.', rule: 'RU-13' });
  else if (runsAtPort && zone === trenchOf(table.map).zones && !free.includes('middle'))
    warnings.push({ ...MISSES_PORT, reason: `The middle lane will be taken. ${MISSES_PORT.reason}` });
  if (!rowIsFull) warnings.push(...entryBlocked(plan, ship, zone));
  return risks(warnings, rowIsFull ? afterRamming(table, ship) : null);
}

export const blankPreview = (entry: DialEntry): DialPreview => ({
  ...entry,
  label: dialLabel(entry.dial),
  template: [],
  pose: null,
  slot: null,
  enters: null,
  note: null,
  warnings: [],
  fatal: false,
});

/** Templates are most of a planning update, and are only drawn, so they are sent to a hundredth of a millimetre. */
const shortened = ({ x, y }: Point): Point => ({ x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 });

function preview(context: PreviewContext, entry: DialEntry): DialPreview {
  const { table, ship } = context;
  const { dial, maneuver, barred } = entry;
  const blank = blankPreview(entry);
  if (barred && !maneuver) return blank;

  const outcome = outcomeOf(table, ship, dial);
  switch (outcome.type) {
    case 'wall':
      return {
        ...blank,
        fatal: true,
        warnings: [{ reason: 'It hits the trench wall and is destroyed.', rule: 'TR-24' }],
      };
    case 'enter':
      return {
        ...blank,
        enters: outcome.zone,
        note: `Into zone ${outcome.zone}; the lane is chosen as it moves.`,
        ...entryRisks(context, outcome.zone),
      };
    case 'slot':
      return {
        ...blank,
        slot: outcome.slot,
        note: `To ${slotName(outcome.slot)}.`,
        ...slotRisks(context, outcome),
      };
    case 'surface': {
      const zone = zoneUnder(table.map, outcome.pose);
      return {
        ...blank,
        template: maneuver ? centreLine(baseOf(ship), maneuver).map(shortened) : [],
        pose: outcome.pose,
        note: escapeNote(outcome.passage) ?? (zone ? `Ends over zone ${zone} of the trench.` : null),
        ...outcome.passage,
        ...surfaceRisks(context, dial, outcome),
      };
    }
  }
}

/** RU-15. The dial's own warnings stay, since the friend's dial may yet be changed. */
function withEarlierCrash({ table, ship, plan }: PreviewContext, shown: DialPreview): DialPreview {
  const mover = plan.struckFirst.get(ship.id);
  if (!mover) return shown;
  const warning = { reason: `${nameOf(table, mover)} will crash into it before it can move.`, rule: 'TR-23' };
  const { warnings, fatal } = risks([warning], afterBeingStruck(ship));
  return { ...shown, warnings: [...warnings, ...shown.warnings], fatal: fatal || shown.fatal };
}

export function dialPreviews(view: View): Record<ShipId, DialPreview[]> {
  if (view.phase !== 'planning' || view.side === null) return {};
  const plan = forecast(view);
  return Object.fromEntries(
    [...plan.before].flatMap(([id, table]) => {
      const ship = piece(table, id);
      const context = { table, ship, plan, view };
      return choosesDial(table, ship)
        ? [[id, dialEntries(table, ship).map((entry) => withEarlierCrash(context, preview(context, entry)))]]
        : [];
    }),
  );
}

/** Ships in formation clear each other's way, so dials that are meant to go together are previewed together. */
export function planPreviews(view: View, asked: Record<ShipId, string>): Record<ShipId, DialPreview> {
  const chosenFrom = (previews: Record<ShipId, DialPreview[]>) =>
    Object.entries(previews).flatMap(([id, entries]) =>
      entries.filter(({ dial, barred }) => dial === asked[id] && !barred).map((entry) => [id, entry] as const),
    );
  const dials = Object.fromEntries(chosenFrom(dialPreviews(view)).map(([id, { dial }]) => [id, dial]));
  return Object.fromEntries(chosenFrom(dialPreviews({ ...view, dials: { ...view.dials, ...dials } })));
}
