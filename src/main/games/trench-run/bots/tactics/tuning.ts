// What sets the two levels apart, and the weights that they share. Worth is in the run model's units of danger.

export interface Temper {
  /** It allots its whole side's pursuers to waves, not just its squad's, and screens on the surface. */
  plansAsTeam: boolean;
  /** How many of each enemy's manoeuvres it allows for. */
  guesses: number;
  blocks: boolean;
  /** Millimetres from the Rebel line to the patrol's. */
  patrolGap: number;
}

export const VETERAN: Temper = { plansAsTeam: false, guesses: 1, blocks: false, patrolGap: 400 };
export const ACE: Temper = { plansAsTeam: true, guesses: 5, blocks: true, patrolGap: 115 };

/** Found by playing seeds below 100000, with each side's weights varied at random from game to game. */
export const TUNING = {
  // The run model.
  spare: 0.2,
  hope: 1.2,
  crowding: 0.35,
  survivesWaiting: 0.85,
  nothingGoesWrong: 0.97,
  runnerRejoins: 0.6,
  pursuerRejoins: 0.5,
  escortKeepsUp: 0.85,
  friendArrives: 0.95,
  enemyArrives: 0.8,
  pursuerArrives: 0.6,
  stressedPursuer: 0.65,
  // Joining and leaving a wave.
  leastWorth: 0.004,
  birdInHand: 1.4,
  exitPays: 0.5,
  lane: 0.02,
  // Damage.
  runnerWorth: 0.4,
  pursuerWorth: 0.04,
  wound: 0.7,
  wearInTrench: 0.3,
  ion: 0.3,
  drawsFire: 0.4,
  // Flying.
  pursuit: 0.04,
  lead: 120,
  stress: 0.012,
  huggingEdge: 0.08,
  bump: 0.01,
  blocksFriend: 0.04,
  lostAction: 0.05,
  setback: 0.9,
  screening: 0.04,
  lockKeeps: 0.004,
  repair: 0.03,
  // Guessing the enemy's dials.
  foeShot: 0.05,
  foeWhim: 0.1,
};
