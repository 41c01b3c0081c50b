// Each seat's chance of winning: a softmax over weighted features, which is flatter the more luck there is to come.
import { sum } from '@engine/statistics';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { SIDES } from '@shared/play';
import { FEATURES, surveyOf } from './features';
import type { Features, Position, Survey } from './survey';
import { SPREAD, WEIGHTS } from './weights';

/** Those who would win together: one player, or a side. */
export interface Contender {
  seats: CharacterId[];
  features: Features;
}

/** BR-87: a side is measured for each member that it began with, and its bankrupt ones win with it. */
export function contendersIn({ table, accounts }: Survey): Contender[] {
  if (!table.settings.sideVictory) return accounts.map(({ player, features }) => ({ seats: [player.id], features }));
  return SIDES.map((side) => {
    const seats = table.players.map(({ id }) => id).filter((id) => sideOf(id) === side);
    const members = accounts.filter(({ player }) => seats.includes(player.id));
    const perHead = FEATURES.map((name) => [name, sum(members.map(({ features }) => features[name])) / seats.length]);
    return { seats, features: Object.fromEntries(perHead) as Features };
  });
}

function weighed<Name extends string>(figures: Record<Name, number>, weights: Record<Name, number>): number {
  let total = 0;
  for (const name in figures) total += figures[name] * weights[name];
  return total;
}

export interface Forecast {
  /** The chance that any of these seats is among the winners. */
  chanceOf(seats: readonly CharacterId[]): number;
  /** How far they are ahead of the rest, in dollars. Unlike a chance, it still tells moves apart in a lost game. */
  leadOf(seats: readonly CharacterId[]): number;
  /** The dollars of lead that multiply the odds by e. */
  spread: number;
}

/** No odds are longer than e to this power, so that none rounds to nothing. */
const LONGEST_ODDS = 300;

/** For a game that is not over. */
export function forecastOf(position: Position): Forecast {
  const survey = surveyOf(position);
  const spread = Math.sqrt(weighed(survey.spread, SPREAD));
  const contenders = contendersIn(survey);
  const scores = contenders.map(({ features }) => weighed(features, WEIGHTS) / spread);
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(Math.max(-LONGEST_ODDS, score - top)));
  const oddsOf = (seats: readonly CharacterId[], isAmong: boolean) =>
    sum(odds.filter((_, place) => contenders[place]?.seats.some((seat) => seats.includes(seat)) === isAmong));
  return {
    chanceOf: (seats) => oddsOf(seats, true) / sum(odds),
    leadOf: (seats) => spread * Math.log(oddsOf(seats, true) / oddsOf(seats, false)),
    spread,
  };
}
