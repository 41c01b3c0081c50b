// One person against the computer, in the Trench Run or a dogfight.
import { SIDES, type Holders, type SeatId, type Side } from '@shared/play';
import { DEFAULT_DOGFIGHT, SMALL_POINTS, USUAL_POINTS } from '@shared/x-wing/dogfight';
import { defaultMapFor } from '@shared/x-wing/maps';
import { seatIdFor } from '@shared/x-wing/scenario';
import { QUICK_SEATS, defaultSetup, presetSeatIds } from '@shared/x-wing/setup';
import { lazily } from '../../ui/game-ui';
import { YOU } from '../../ui/holders';
import type { QuickChoice, QuickGame } from '../../ui/quick-game';

/** The person holds every seat of their side. */
export const againstComputer = (
  seatsOn: (side: Side) => SeatId[],
  { side, level }: Omit<QuickChoice, 'size'>,
): Holders =>
  Object.fromEntries(
    SIDES.flatMap((each) => seatsOn(each).map((seat) => [seat, each === side ? YOU : { type: 'computer', level }])),
  );

const sizesOf = (amounts: number[], unit: string) =>
  amounts.map(String).map((id) => ({ id, label: id, words: `${id} ${unit}` }));

export const quickTrenchRun: QuickGame = {
  sizeTitle: 'Seats a side, each with a squad',
  sizes: sizesOf([2, 3, 4], 'seats a side'),
  usualSize: String(QUICK_SEATS),
  Outlook: lazily(async () => (await import('./lean/QuickLean')).QuickLean),
  request(choice) {
    const sides = defaultSetup(Number(choice.size), Number(choice.size));
    const setup = { ...sides, map: defaultMapFor(sides) };
    return { game: 'trench-run', setup, holders: againstComputer((side) => presetSeatIds(setup)[side], choice) };
  },
};

export const quickDogfight: QuickGame = {
  sizeTitle: 'Points a side',
  sizes: sizesOf([SMALL_POINTS, USUAL_POINTS, SMALL_POINTS + USUAL_POINTS], 'points'),
  usualSize: String(USUAL_POINTS),
  request: (choice) => ({
    game: 'dogfight',
    setup: { ...DEFAULT_DOGFIGHT, points: Number(choice.size), scatter: true },
    holders: againstComputer((side) => [seatIdFor(side, 0)], choice),
  }),
};
