// How a Trench Run table is expected to lean, worked out from the measured figures and put into words.
import { clamp } from '@shared/geometry/plane';
import { SIDES, type Holder, type Level, type SeatId, type Side } from '@shared/play';
import { capitalised, listed } from '@shared/words';
import { sizeOf, type TableSize } from '@shared/x-wing/maps';
import { defaultSetup, presetSeatIds, type Presets } from '@shared/x-wing/setup';
import { BY_LEVEL, BY_SIZE } from './measured';

/** Who holds each of a side's seats. */
export type Players = Record<Side, (Level | 'person')[]>;

export interface Lean {
  /** The Rebels' percentage before any shift, or null if it has not been measured. */
  share: number | null;
  /** The sides that are helped by something that has no figure. */
  shiftedTo: Side[];
  headline: string;
  detail: string;
}

/** People have not been measured, so a level stands in for them. */
const PEOPLE = { new: 'cadet', strong: 'ace' } as const;
/** Points from 50 within which a table is even, and beyond which it leans heavily. */
const EVEN = 10;
const HEAVY = 30;
/** The figures are no finer than this. */
const STEP = 5;

/** Effects add up on this scale, and stay between 0 and 100. */
const logOdds = (share: number) => Math.log(clamp(share, 1, 99) / (100 - clamp(share, 1, 99)));

function edgeOf(size: TableSize, rebel: Level, imperial: Level): number {
  // `random` never hits the port, and never stops another level.
  if (rebel === 'random' || imperial === 'random') return logOdds(rebel === 'random' ? 0 : 100);
  const bySize = (level: Level) => {
    const like = level === 'cadet' ? level : 'ace';
    return logOdds(BY_SIZE[size][like]) - logOdds(BY_SIZE[3][like]);
  };
  return logOdds(BY_LEVEL[rebel][imperial]) + (bySize(rebel) + bySize(imperial)) / 2;
}

/** A side of mixed levels counts as their mean. */
function shareOf(size: TableSize, players: Players, people: Level): number {
  const levels = (side: Side) => players[side].map((player) => (player === 'person' ? people : player));
  const edges = levels('rebels').flatMap((rebel) => levels('imperials').map((other) => edgeOf(size, rebel, other)));
  const edge = edges.reduce((sum, each) => sum + each) / edges.length;
  return clamp(STEP * Math.round(100 / (1 + Math.exp(-edge)) / STEP), STEP, 100 - STEP);
}

function forecast(size: TableSize, players: Players): { share: number; words: string } {
  const [fresh, strong] = [shareOf(size, players, PEOPLE.new), shareOf(size, players, PEOPLE.strong)];
  const [side, otherPeople] = SIDES.filter((each) => players[each].includes('person'));
  if (!side) return { share: strong, words: `the Rebels should win about ${strong}% of games` };
  if (otherPeople) {
    const words = `the Rebels should win about ${strong}% of games between strong players, and ${fresh}% between new ones`;
    return { share: strong, words };
  }
  const own = (share: number) => (side === 'rebels' ? share : 100 - share);
  const words = `a new player should win about ${own(fresh)}% of games as the ${capitalised(side)}, and a strong one ${own(strong)}%`;
  return { share: fresh, words };
}

function leanInWords(share: number): string {
  const gap = Math.abs(share - 50);
  if (gap <= EVEN) return 'An even table';
  return `Leans ${gap > HEAVY ? 'heavily ' : ''}to the ${share > 50 ? 'Rebels' : 'Imperials'}`;
}

/** What sets this table apart from the measured one, in this side's favour. */
function helpFor(side: Side, { rebels, imperialSeats }: Presets, ruleHelps: Side[]): string[] {
  const toward = side === 'rebels' ? 1 : -1;
  const seats = toward * (rebels.length - imperialSeats);
  // Han's squad is one ship that comes late with no torpedo, so any other is worth more.
  const hans = (squads: string[]) => Number(squads.includes('han'));
  const squads = toward * (hans(defaultSetup(rebels.length).rebels) - hans(rebels));
  const rules = ruleHelps.filter((helped) => helped === side).length;
  return [
    seats > 0 && (seats > 1 ? 'their extra seats' : 'their extra seat'),
    squads > 0 && 'the choice of squads',
    rules > 0 && (rules > 1 ? 'house rules' : 'a house rule'),
  ].filter((cause) => cause !== false);
}

/** For preset squads on their default map. `ruleHelps` has the side that each house rule helps. */
export function leanOf(sides: Presets, players: Players, ruleHelps: Side[] = []): Lean {
  const { share, words } = forecast(sizeOf(sides), players);
  const causes = (side: Side) => helpFor(side, sides, ruleHelps);
  const shiftedTo = SIDES.filter((side) => causes(side).length > 0);
  if (shiftedTo.length === 0)
    return { share, shiftedTo, headline: leanInWords(share), detail: `${capitalised(words)}.` };
  const shifts = shiftedTo.map((side) => `to the ${capitalised(side)} by ${listed(causes(side))}`);
  const headline = `${leanInWords(share)}, then shifted ${shifts.join(', and ')}`;
  return { share, shiftedTo, headline, detail: `Before that, ${words}.` };
}

export const unmeasured = (what: string): Lean => ({
  share: null,
  shiftedTo: [],
  headline: 'Not measured',
  detail: `There are no figures for how a game with ${what} leans.`,
});

/** A seat that a guest has taken is a person's, whatever the form says. */
export function playersOf(sides: Presets, holderAt: (side: Side, place: number) => Holder, guests: SeatId[]): Players {
  const on = (side: Side) =>
    presetSeatIds(sides)[side].map((seat, place) => {
      const holder = holderAt(side, place);
      return holder.type === 'person' || guests.includes(seat) ? 'person' : holder.level;
    });
  return { rebels: on('rebels'), imperials: on('imperials') };
}
