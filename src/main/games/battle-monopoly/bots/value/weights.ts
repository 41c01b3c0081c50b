// Fitted to games of self-play by bench/fit, which rewrites this file.

/** The dollars of net worth that one of each feature is worth. features.ts says what they are. */
export const WEIGHTS = {
  worth: 1, mortgaged: -0.03, billed: -0.596, lap: 1, heads: 1180,
  income: 0.4, incomeSoon: 0.15, outgo: -0.7, outgoSoon: -0.125, tolls: -0.8, waived: 0.66, nextMove: 0.8,
  shortfall: -0.49, shortfallNext: -0.4, ruin: -698, ruinNext: -653,
  growthNow: 0.5, growthSoon: 0.2, growthLater: 0.1, hiring: 0.15,
  alliedRent: 0.3, alliedFleet: 72.3, openRent: 0.3, openFleet: 61.8, contestedRent: 0.1, contestedFleet: 10.7, contestedArmed: 0.1,
  fleet: 74.7, exposed: -0.822, incomeAtRisk: -0.563, growthAtRisk: -0.131, promiseAtRisk: -0.271, claimed: 1,
  turns: 59.5, turnsToBuy: 126, turnsToPay: -0.872, falconDie: 10, shuttle: 0.148, attack: 98.7, defense: 14, cards: 81.9,
  luke: -102, leia: -43.4, han: 23.9, chewie: 46.2, artoo: -26.5, vader: 97.4, boba: 41.8, stormtrooper: -34.3,
};

/** Likewise, for the square of the lead that makes one player e times as likely to win as another. */
export const SPREAD = { least: 1850, time: 5470, longTime: 3080, rents: 0.607, crowd: 1670, sides: 825 };
