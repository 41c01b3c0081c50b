// SC-1 to SC-3, DF-9 and DF-10: when a game ends, and who has won.
import { SIDES, otherSide, sideName, type Result, type RuleId, type Side } from '@shared/play';
import { count, listed } from '@shared/words';
import type { Ending } from '@shared/x-wing/events';
import { lastRound, objectivesOf, type Objective } from '@shared/x-wing/mission';
import type { Table } from '@shared/x-wing/table';
import { hooksFor } from '../scenarios/hooks';
import { OTHER_RULES } from '../scenarios/terms';
import { cardsBeingDealt, discard } from './damage/damage-deck';
import type { FrameOf } from './frames';
import { hasForces, scoreOf, standingOf } from './objectives';
import { isInPlay } from './pieces';
import { announce, type Play } from './state';
import { isDestroyed } from './stats';

export const ENDING_RULES: Record<Ending, RuleId> = {
  ...OTHER_RULES.endings,
  lastFlying: 'DF-9',
  onPoints: 'DF-10',
  objectivesMet: 'SC-1',
  objectiveFailed: 'SC-2',
  conceded: 'RU-39',
};

export function declareWinner(
  play: Play,
  winner: Result['winner'],
  ending: Ending,
  reason: string,
  rule = ENDING_RULES[ending],
): void {
  if (play.result) return;
  const seats = play.table.seats.filter((seat) => seat.side === winner).map((seat) => seat.id);
  play.result = { winner, seats, ending, reason };
  play.stack = [];
  announce(play, { type: 'gameEnded', result: play.result, rule });
}

const named = ({ seats }: Table, side: Side) => `The ${sideName(side, seats)}`;

/** RU-39. */
export function concede(play: Play, { side }: FrameOf<'concede'>): void {
  // A damage card that is being dealt would vanish with the stack.
  for (const deck of SIDES) for (const card of cardsBeingDealt(play, deck)) discard(play, deck, card);
  declareWinner(play, otherSide(side), 'conceded', `${named(play.table, side)} conceded.`);
}

function failureOf(table: Table, objective: Objective): [Ending, string] {
  const own = hooksFor(table).endings?.failed;
  if (own && !('ships' in objective)) return own;
  const area = objective.type === 'destroy' ? 'escaped' : 'destroyed';
  const gone = table.ships.filter(
    (ship) => ship.area === area && 'ships' in objective && objective.ships.includes(ship.id),
  );
  const fate = area === 'escaped' ? 'got away' : gone.length > 1 ? 'were lost' : 'was lost';
  const cause = `${listed(gone.map(({ name }) => name))} ${fate}`;
  const effect =
    objective.type === 'protect'
      ? ''
      : `, so the ${sideName(objective.side, table.seats)} can no longer meet their objective`;
  return ['objectiveFailed', `${cause}${effect}.`];
}

const failedOn = (table: Table) =>
  table.mission.objectives.filter((objective) => standingOf(table, objective) === 'failed');

/** A ship that stays for a last shot is as good as lost, so its side gains no win by outlasting another. */
const withoutWrecks = (table: Table): Table => ({
  ...table,
  ships: table.ships.map((ship) => (isInPlay(ship) && isDestroyed(ship) ? { ...ship, area: 'destroyed' } : ship)),
});

/** SC-2: an objective that has failed loses at once. A shot in flight still counts, so nothing is checked during an attack. */
export function checkFailures(play: Play): void {
  const { table } = play;
  if (table.attack) return;
  const [first] = failedOn(table);
  if (!first) return;
  if (failedOn(withoutWrecks(table)).every(({ side }) => side === first.side))
    declareWinner(play, otherSide(first.side), ...failureOf(table, first));
  else declareWinner(play, 'draw', 'objectiveFailed', 'Neither side can meet its objectives.');
}

/** SC-1: to survive, or only to protect, a side must last until the end or until it has no enemy left. */
function hasSucceeded(table: Table, side: Side): boolean {
  const objectives = objectivesOf(table, side);
  const standings = objectives.map((objective) => standingOf(table, objective));
  if (objectives.length === 0 || standings.includes('open')) return false;
  const mustLast =
    !standings.includes('met') ||
    objectives.some(({ type }, place) => type === 'survive' && standings[place] === 'holding');
  return !mustLast || table.round >= lastRound(table) || !hasForces(table, otherSide(side));
}

/** The dogfight has its own rules for the endings that it shares with other scenarios. */
const unlessDogfight = ({ mission }: Table, rule: RuleId) => (mission.game === 'dogfight' ? undefined : rule);

function declareOnPoints(play: Play, rule: RuleId): void {
  const { table } = play;
  const [rebels, imperials] = [scoreOf(table, 'rebels'), scoreOf(table, 'imperials')];
  const score = `${Math.max(rebels, imperials)} points to ${Math.min(rebels, imperials)}`;
  const winner = rebels === imperials ? 'draw' : rebels > imperials ? 'rebels' : 'imperials';
  declareWinner(
    play,
    winner,
    'onPoints',
    `After ${count(table.round, 'round')} the score was ${score}.`,
    unlessDogfight(table, rule),
  );
}

/** SC-3: a side with no objective has only to stop the other. */
function declareAtLimit(play: Play): void {
  const { table } = play;
  const holder = SIDES.find((side) => objectivesOf(table, side).length === 0);
  if (!holder) return declareOnPoints(play, 'SC-3');
  const own = table.mission.objectives.every((objective) => 'ships' in objective) ? undefined : hooksFor(table).endings;
  const reason = `${own?.defender ?? named(table, holder)} held out for ${count(table.round, 'round')}.`;
  declareWinner(play, holder, 'roundsHeld', reason, own?.heldRule ?? 'SC-3');
}

const isWipedOut = (table: Table, side: Side) =>
  !hasForces(table, side) && table.ships.every((ship) => ship.side !== side || ship.area === 'destroyed');

/** The sides that have won as a round ends: by their objectives, or else because the other has nothing left to meet its own with. */
function winnersOf(table: Table): Side[] {
  const succeeded = SIDES.filter((side) => hasSucceeded(table, side));
  const isSpent = (side: Side) => objectivesOf(table, side).length > 0 && !hasForces(table, side);
  return succeeded.length > 0 ? succeeded : SIDES.filter(isSpent).map(otherSide);
}

export function judgeRound(play: Play): void {
  const { table } = play;
  checkFailures(play);
  const [winner, rival] = winnersOf(table);
  if (!winner) return table.round >= lastRound(table) ? declareAtLimit(play) : undefined;
  const lastFlying = (side: Result['winner'], reason: string) =>
    declareWinner(play, side, 'lastFlying', reason, unlessDogfight(table, 'SC-2'));
  if (rival && (!hasSucceeded(table, rival) || SIDES.every((side) => isWipedOut(table, side))))
    return lastFlying('draw', 'Neither side has a ship left.');
  if (rival) return declareOnPoints(play, 'SC-1');
  const loser = otherSide(winner);
  if (hasSucceeded(table, winner) && !isWipedOut(table, loser))
    declareWinner(play, winner, 'objectivesMet', `${named(table, winner)} met their objectives.`);
  else lastFlying(winner, `${named(table, loser)} have no ship left.`);
}
