// How long each event is shown at normal pace, in milliseconds. Pictures and sounds both keep to these times.
import type { MonopolyEvent } from '@shared/battle-monopoly/events';

const FINALE_TIME = 3200;
/** A payment with no sentence is part of a purchase or a trade, which has its own time as well. */
const SILENT_PAYMENT_TIME = 400;

const DURATIONS: Partial<Record<MonopolyEvent['type'], number>> = {
  orderRolled: 1300,
  turnBegan: 250,
  turnSkipped: 800,
  rolled: 700,
  paid: 700,
  deedsChanged: 300,
  cardDrawn: 2000,
  abilityUsed: 900,
  fought: 2400,
  jailed: 1000,
  freed: 700,
  battleBegan: 1300,
  exchanged: 2600,
  battleEnded: 1400,
  tradeOffered: 1300,
  traded: 1300,
  tradeRefused: 800,
  auctionBegan: 1100,
  bidMade: 900,
  auctionEnded: 1500,
  timeCalled: 1500,
  noted: 700,
  bankrupt: 3000,
};

/** When things happen on the stage, as shares of their event's time. Dice have `landed`. */
export const CUES = {
  orderRolled: { landed: 0.5 },
  rolled: { landed: 0.65 },
  paid: { arrived: 0.85 },
  fought: { landed: 0.25, clashes: [0.3, 0.45, 0.6], verdict: 0.6 },
  exchanged: { landed: 0.22, firing: 0.25, losses: 0.48 },
  auctionEnded: { struck: 0.2 },
  jailed: { shut: 0.3 },
  bankrupt: { struck: 0.2, fallen: 0.45 },
} as const;

const walkingTime = (steps: number): number => Math.min(1600, 160 + 105 * Math.abs(steps));

export function durationOf(event: MonopolyEvent, isScreenOpen: boolean): number {
  if (event.type === 'gameEnded') return FINALE_TIME;
  // A person who is building or mortgaging sees each result on that screen, at once.
  if (isScreenOpen) return 0;
  if (event.type === 'moved') return event.steps === 0 ? 650 : walkingTime(event.steps);
  if (event.type === 'paid' && !event.text) return SILENT_PAYMENT_TIME;
  return event.text ? (DURATIONS[event.type] ?? 0) : 0;
}
