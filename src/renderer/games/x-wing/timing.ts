// How long each event is shown at normal pace, in milliseconds. Pictures and sounds both keep to these times.
import type { Ending, XWingEvent } from '@shared/x-wing/events';
import type { Result } from '@shared/play';
import { PORT } from '@shared/x-wing/table';

export const FINALE_TIMES = { destroyed: 9000, conceded: 3200, held: 4600, decided: 4200 };

/** When each part of the `destroyed` finale begins, as a share of the whole. */
export const CUES = { fire: 0.08, enter: 0.21, home: 0.29, blast: 0.55, title: 0.76 };

/** The same for `held`, in which the station fires on Yavin's moon unless the Rebels conceded. */
export const YAVIN_CUES = { charge: 0.12, fire: 0.4, blast: 0.5 };

const DECISIONS: string[] = ['lastFlying', 'onPoints', 'objectivesMet', 'objectiveFailed'] satisfies Ending[];

/** Only a torpedo in the port destroys the station. A battle that is `decided` was not about the port at all. */
export function finaleOf({ winner, ending }: Result): keyof typeof FINALE_TIMES {
  if (DECISIONS.includes(ending)) return 'decided';
  if (winner !== 'rebels') return 'held';
  return ending === 'portDestroyed' ? 'destroyed' : 'conceded';
}

/** The moments within events, as shares of their time. */
export const BEATS = {
  /** In `attackResolved`, evades cancel hits before the guns fire. */
  cancel: 0.16,
  fire: 0.26,
  impact: 0.62,
  /** In `destroyed`, the ship burns for a moment and then bursts. */
  burst: 0.14,
  crash: 0.45,
  /** In `leftTrench`. */
  landing: 0.86,
};

/** When thrown dice touch the table, in milliseconds at normal pace. At the last they lie still. */
export const BOUNCES = [210, 380, 500] as const;

const DURATIONS: Partial<Record<XWingEvent['type'], number>> = {
  roundEnded: 700,
  initiativeRolled: 1300,
  initiativeTaken: 900,
  asteroidPlaced: 420,
  asteroidsCleared: 1200,
  edgeTaken: 1300,
  struckAsteroids: 650,
  asteroidRolled: 1050,
  escaped: 1100,
  deployed: 70,
  moved: 420,
  barrelRolled: 340,
  enteredTrench: 680,
  advanced: 300,
  crashed: 700,
  leftTrench: 850,
  locked: 300,
  bombDropped: 500,
  bombExploded: 1000,
  attackDeclared: 440,
  diceRolled: 680,
  diceChanged: 640,
  attackResolved: 920,
  dieRolled: 800,
  shieldsChanged: 340,
  cardDealt: 340,
  doomed: 700,
  destroyed: 1200,
};

/** The shot that can end the game takes this many times as long as another. */
const PORT_SHOT = 2;

export function durationOf(event: XWingEvent): number {
  const usual = DURATIONS[event.type] ?? 0;
  if ('attack' in event && event.attack.target === PORT) return usual * PORT_SHOT;
  if (event.type === 'cardDealt' && event.card) return 1500;
  if (event.type === 'leftTrench' && event.ejected) return 1400;
  if (event.type === 'gameEnded') return FINALE_TIMES[finaleOf(event.result)];
  if (event.type === 'edgeTaken' && event.degrees === 0) return usual / 2;
  if (event.type === 'tokensChanged') return event.change > 0 ? 190 : 0;
  return usual;
}
