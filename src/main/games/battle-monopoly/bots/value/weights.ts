// Fitted to games of self-play by bench/fit, which rewrites these figures.

/** The dollars of net worth that one of each feature is worth. */
export const WEIGHTS = {
  // Net worth, the next salary, and being in the game at all, which only tells for a side.
  worth: 1,
  lap: 1,
  heads: 1200,
  // Rent collected and paid, in all and over the next few rounds, and the part that cards waive.
  income: 0.404,
  incomeSoon: 0.458,
  alliedIncome: 0.335,
  outgo: -1.1,
  outgoSoon: -0.187,
  waived: 0.965,
  // The Docking Tax and the Bounty, mortgages, and unpaid bills.
  tolls: -0.8,
  mortgaged: -0.03,
  billed: -0.3,
  // Charges beyond the average on the next move, and those that would make him sell units or would ruin him.
  nextMove: 0.8,
  shortfall: -0.0515,
  shortfallNext: -0.4,
  ruin: -1390,
  ruinNext: -375,
  // Rent from units that he can pay for now, soon or later, and from mercs.
  growthNow: 0.598,
  growthSoon: 0.208,
  growthLater: 0.169,
  hiring: 0.253,
  // Regions that he may complete, by who has the missing lots: for their rent, and as a base for a fleet.
  alliedRent: 0.126,
  alliedFleet: 130,
  openRent: 0.322,
  openFleet: 94.9,
  contestedRent: 0.0729,
  contestedFleet: 14.9,
  contestedArmed: -0.0133,
  // His own fleet, what an enemy's could take from him, and a lot that he has won and may land on.
  fleet: 108,
  exposed: -0.75,
  incomeAtRisk: -1.2,
  growthAtRisk: -0.373,
  promiseAtRisk: -0.718,
  claimed: 1,
  // Turns in hand: alone, by the property still for sale, and by the rent that they would cost.
  turns: 77.3,
  turnsToBuy: 150,
  turnsToPay: -0.32,
  // What he carries, and what he has learnt.
  falconDie: 63.3,
  shuttle: 0.19,
  cards: 143,
  attack: 144,
  defense: 19.2,
  // Whatever else comes with a character.
  luke: -283,
  leia: -10.2,
  han: -0.667,
  chewie: 202,
  artoo: -57.6,
  vader: 227,
  boba: 260,
  stormtrooper: -322,
};

/** Likewise, for the square of the lead that makes one player e times as likely to win as another. */
export const SPREAD = { least: 3730, time: 441, longTime: 9000, rents: 0.957, crowd: 951, sides: 386 };
