// What the table asks while a person hovers, drags or measures.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { TOLERANCE, type Point, type Span } from '@shared/geometry/plane';
import { shortestSpan, type Polygon } from '@shared/geometry/polygon';
import { cornersOf, overlaps } from '@shared/geometry/square';
import { millimetres } from '@shared/words';
import { questionSchema, type Answers, type Measurement, type Question, type RulerEnd } from '@shared/x-wing/aids';
import type { XWingDecision } from '@shared/x-wing/decision';
import { MAX_RANGE, PORT, type CardId, type Placement, type Ship, type ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { oddsOf, optionOdds, rankedDiceOptions } from '../odds/shot';
import { planRoll } from '../rules/actions/repositioning';
import { asteroidsAcross } from '../rules/asteroids/obstruction';
import { measuredAim, weaponIdsOf, weaponOf, whyNeverTarget } from '../rules/combat/targeting';
import { placementProblems, placingRule } from '../rules/deployment/formations';
import { rangeOf, spanInArc } from '../rules/measuring';
import { baseOf, findPiece, isInPlay } from '../rules/pieces';
import { readAsteroid, whyNotPlaced } from '../scenarios/dogfight/placing';
import { planPreviews } from './dial-previews';
import { movePreviews, rollWarnings } from './move-previews';
import { reachOf } from './reach';

function known(view: View, id: ShipId): Ship {
  const ship = findPiece(view, id);
  if (!ship) throw new Refusal(`There is no ship "${id}".`);
  return ship;
}

function knownPort({ map }: View): Point {
  if (!map.port) throw new Refusal('This table has no exhaust port.');
  return map.port;
}

function spanLabel(span: Span): string {
  const range = rangeOf(span.length);
  return `${range > MAX_RANGE ? 'Out of range' : `Range ${range}`} · ${millimetres(span.length)}`;
}

/** The point at one end, if the base at the other covers it. Measured to the base's edge, it would seem to be apart. */
function coveredPoint(view: View, end: RulerEnd, other: RulerEnd): Point | null {
  const point = end === PORT ? knownPort(view) : end;
  const ship = typeof other === 'string' ? findPiece(view, other) : undefined;
  if (typeof point === 'string' || !ship?.pose) return null;
  return overlaps(baseOf(ship), { pose: { ...point, heading: 0 }, size: 0 }) ? point : null;
}

function ruler(view: View, from: RulerEnd, to: RulerEnd): Measurement {
  const outline = (end: RulerEnd): Polygon | null => {
    if (typeof end !== 'string') return [end];
    if (end === PORT) return [knownPort(view)];
    const ship = known(view, end);
    return ship.pose && cornersOf(baseOf(ship));
  };
  const [a, b] = [outline(from), outline(to)];
  if (!a || !b)
    return {
      span: null,
      label: 'Not on the surface',
      refusal: { reason: 'The ruler measures only on the surface.', rule: 'TR-17' },
    };
  const covered = coveredPoint(view, from, to) ?? coveredPoint(view, to, from);
  const span = covered ? { from: covered, to: covered, length: 0 } : shortestSpan(a, b);
  return { span, label: spanLabel(span), refusal: null };
}

/** DF-25: says so of a shot whose line is cut. */
function withObstruction({ asteroids }: View, shown: Measurement): Measurement {
  const obstructedBy = shown.span && !shown.refusal ? asteroidsAcross(asteroids, shown.span) : [];
  return obstructedBy.length > 0 ? { ...shown, label: `${shown.label} · obstructed`, obstructedBy } : shown;
}

/** With no weapon named, the first that can fire, or else the refusal of the first that suits the target. */
function shot(view: View, from: ShipId, to: ShipId, weapon?: CardId): Measurement {
  const attacker = known(view, from);
  if (to === PORT) knownPort(view);
  if (!isInPlay(attacker) || (to !== PORT && !isInPlay(known(view, to))))
    throw new Refusal('That ship is not on the table.');
  // Its lock and its card may be spent already, so an attack under way is not aimed again.
  const { attack } = view;
  if (attack?.attacker === from && attack.target === to && (weapon ?? attack.weapon) === attack.weapon) {
    const length = attack.span ? ` · ${millimetres(attack.span.length)}` : '';
    return { span: attack.span, refusal: null, label: `Range ${attack.range}${length}` };
  }
  const suits = (id: CardId) => Number(to === PORT && weaponOf(attacker, id).attacksPort === true);
  const aims = weaponIdsOf(attacker)
    .filter((id) => weapon === undefined || id === weapon)
    .sort((a, b) => suits(b) - suits(a))
    .map((id) => ({ ...measuredAim(view, attacker, to, id), hasRearArc: weaponOf(attacker, id).rearArc }));
  const best = aims.find((aimed) => aimed.refusal === null) ?? aims[0];
  if (!best) throw new Refusal(`${attacker.name} has no such weapon.`);
  const { span, range, refusal, hasRearArc } = best;
  const isAstern =
    hasRearArc &&
    span &&
    !refusal &&
    Math.abs(span.length - (spanInArc(attacker, known(view, to))?.length ?? Infinity)) > TOLERANCE;
  const length = span ? ` · ${millimetres(span.length)}` : '';
  return {
    span,
    refusal,
    label: `${refusal?.reason.replace(/\.$/, '') ?? `Range ${range}`}${length}${isAstern ? ' · rear arc' : ''}`,
  };
}

function shotOrDistance(view: View, from: ShipId, to: ShipId, weapon?: CardId): Answers['shot'] {
  if (to === PORT || !whyNeverTarget(known(view, from), known(view, to)))
    return withObstruction(view, shot(view, from, to, weapon));
  const distance = ruler(view, from, to);
  return distance.span ? distance : null;
}

function placements(view: View, decisions: XWingDecision[], asked: Placement[]): Answers['placements'] {
  const decision = decisions.find((open) => open.kind === 'deploy');
  if (!decision?.regions) throw new Refusal({ reason: 'No ships are being placed.', rule: placingRule(view) });
  for (const { ship } of asked) known(view, ship);
  return placementProblems(view, asked, decision.regions, decision.hint ?? '');
}

function odds(view: View, decisions: XWingDecision[]): Answers['shotOdds'] {
  const { attack } = view;
  const entries = decisions.flatMap((decision) =>
    attack && decision.kind === 'dice'
      ? rankedDiceOptions(view, decision).map(
          ({ option, prospect }) => [option.id, oddsOf(view, attack, prospect)] as const,
        )
      : decision.options.flatMap((option) => {
          const worked = optionOdds(view, option);
          return worked ? [[option.id, worked] as const] : [];
        }),
  );
  return Object.fromEntries(entries);
}

export function answerQuestion(view: View, decisions: XWingDecision[], input: unknown): Answers[Question['type']] {
  const question = parseOrRefuse(questionSchema, input, 'That question');
  switch (question.type) {
    case 'ruler':
      return ruler(view, question.from, question.to);
    case 'shot':
      return shotOrDistance(view, question.from, question.to, question.weapon);
    case 'placements':
      return placements(view, decisions, question.placements);
    case 'asteroid':
      return whyNotPlaced(view, readAsteroid(view, question));
    case 'shotOdds':
      return odds(view, decisions);
    case 'moves':
      return movePreviews(view, decisions, question.revealed);
    case 'reach':
      return reachOf(view, known(view, question.ship));
    case 'plan':
      return planPreviews(view, question.dials);
    case 'roll': {
      const ship = known(view, question.ship);
      if (!ship.pose) throw new Refusal(`${ship.name} is not on the surface.`);
      const roll = planRoll(view, ship, question.side, question.offset);
      return { ...roll, warnings: rollWarnings(view, ship, roll.pose) };
    }
  }
}
