// The positions that several specs start from.
import type { Position } from './staging';

/** Both Rebel squads are about to deploy, and the only TIE is too far off to get in their way. */
export const OPEN_SKY: Position = ({ trench }) => {
  const rebels = ['luke', 'red-2', 'red-3', 'gold-4', 'wedge', 'biggs', 'red-7', 'gold-8'];
  const waiting = Object.fromEntries(rebels.map((id) => [id, { at: [0, 0, 0], area: 'reserve', pose: null }]));
  return trench({ ...waiting, 'academy-9': { at: [1700, 800, 180] } }, { turrets: true, round: 0 }).begin('deployment');
};

/** Wedge has flown, and may focus, roll or lock the TIE in front of him. */
export const ACTION: Position = ({ trench }) =>
  trench({ wedge: { at: [500, 300, 0] }, 'academy-9': { at: [810, 300, 180] } }).activate({ wedge: 'straight-2' });

/** Wedge has two TIEs in his arc. */
export const TARGETS: Position = ({ trench }) =>
  trench({
    wedge: { at: [620, 200, 0] },
    'academy-9': { at: [810, 200, 180] },
    'academy-10': { at: [910, 260, 180] },
  }).fight('wedge');

/** In round 2 Wedge has rolled a hit, a focus and a blank, and has a lock and a focus token to spend. */
export const REROLL: Position = ({ trench }) =>
  trench({ wedge: { at: [500, 300, 0], locks: ['academy-9'] }, 'academy-9': { at: [930, 300, 180] } })
    .begin('deployment')
    .plan({ wedge: 'straight-2', 'academy-9': 'straight-2' })
    .decline()
    .choose('focus')
    .attack('academy-9', { red: ['hit', 'focus', 'blank'] });

/** Luke has reached zone 5 with two Stay on Target tokens, and will not miss the port. */
export const NEAR_THE_PORT: Position = ({ trench }) =>
  trench({ luke: { at: '4RM', stayOnTarget: 2 } })
    .activate({ luke: 'straight' })
    .dice({ red: ['crit', 'crit', 'crit', 'crit'] });

/** Luke will land on Yoda's Hut and Vader on the TIE Fighter, which are both for sale. */
export const FOR_SALE: Position = ({ monopoly }) => monopoly({ luke: {}, vader: {} }).dice(1, 2, 2, 3);

/** Whatever they roll, neither Luke nor Vader will run short. */
export const RICH: Position = ({ monopoly, withAnyDice }) =>
  withAnyDice(monopoly({ luke: { cash: 50_000 }, vader: { cash: 50_000 } }));

/**
 * Luke needs only Vader's Yoda's Hut to complete Dagobah, and Vader has two lots of Yavin. Three quiet moves follow,
 * then an exchange of 5 against 11, and then exchanges that Luke wins.
 */
export const BEFORE_TRADE: Position = ({ monopoly }) =>
  monopoly(
    { luke: { cash: 1188, space: 1, owns: [1] }, vader: { cash: 702, space: 18, owns: [3, 16, 18] } },
    { round: 8 },
  )
    .dice(2, 1, 2, 5, 6)
    .dice(2, 3, 3, 3, 3)
    .dice(6, 6, 1, 1, 1, 6, 6, 1, 1, 1);

/** Vader owes a Bounty that he can just raise. Luke will land there next, and cannot. */
export const IN_DEBT: Position = ({ monopoly }) =>
  monopoly(
    { vader: { cash: 830, owns: [5, 24, 31] }, luke: { cash: 300, space: 35, owns: [1] } },
    { settings: { bounty: 1200 } },
  )
    .landOn(38)
    .dice(3);

/** A map on which the two sides meet in the first rounds. */
export const SMALL_MAT = {
  width: 900,
  height: 600,
  rebelLine: 150,
  imperialLine: 750,
  trench: { startX: 150, zones: 3, zoneLength: 200, minY: 225, maxY: 375 },
  turrets: [],
};
