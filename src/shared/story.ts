// What a game says about itself: to those who come back to it, and to those who have finished it.
import type { SeatId, Side } from './play';

export interface Fact {
  label: string;
  text: string;
  side?: Side;
}

export interface Situation {
  /** Each setting that differs from the plain game, and any round limit. */
  houseRules: Fact[];
  /** Everything still running that a player could have forgotten. */
  effects: Fact[];
}

/** One line of a chart. `values[0]` is the start of the game, and `values[n]` the end of round n. */
export interface Series {
  label: string;
  side: Side;
  seat?: SeatId;
  values: number[];
}

/** A side's dice of one kind, against what fair dice give on average. */
export interface Luck {
  side: Side;
  /** What was counted, such as "hits and crits". */
  label: string;
  dice: number;
  actual: number;
  expected: number;
  /** The standard deviation of `actual` for that many fair dice. */
  spread: number;
}

export interface Story {
  chart: { title: string; isMoney: boolean; series: Series[] };
  luck: Luck[];
  figures: { label: string; value: number }[];
}

/** Something that the people at the table can do at any decision, such as conceding. */
export interface Intervention {
  id: string;
  label: string;
  /** What would follow, for the question that confirms it. */
  detail: string;
  /** Whom it speaks for. A guest must hold each of these that a person plays, unless it `isAnyonesRight`. */
  seats: SeatId[];
  isAnyonesRight?: true;
  /** It lends pieces to a seat that has none in play, or gives them back. Any other intervention ends something. */
  handover?: 'offer' | 'return';
}
