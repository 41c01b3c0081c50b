// What sets the two levels apart, and the weights that they share. Worth is in the run model's units of danger.

export interface BotWeights {
  /** It allots its whole side's pursuers to waves, not just its squad's, and screens on the surface. */
  plansAsTeam: boolean;
  /** How many of each enemy's manoeuvres it allows for. */
  guesses: number;
  blocks: boolean;
  /** With no port to hit, it plans the enemy's whole turn as its guess, and weighs the next round's shots too. */
  looksAhead: boolean;
  /** Millimetres from the Rebel line to the patrol's. */
  patrolGap: number;
}

export const VETERAN: BotWeights = { plansAsTeam: false, guesses: 1, blocks: false, looksAhead: false, patrolGap: 400 };
export const ACE: BotWeights = { plansAsTeam: true, guesses: 5, blocks: true, looksAhead: true, patrolGap: 115 };

/** Found by playing seeds below 100000, with each side's weights varied at random from game to game. */
export const TUNING = {
  // For each point of damage that a wave could still take at the port.
  spare: 0.2,
  // For a wave's chance if nobody pursued it, with `crowding` off for each further ship.
  unpursued: 1.2,
  crowding: 0.35,
  // Chances, each for one round or one ship.
  survivesWaiting: 0.85,
  portShotHappens: 0.97,
  runnerRejoins: 0.6,
  pursuerRejoins: 0.5,
  escortKeepsUp: 0.85,
  friendArrives: 0.95,
  enemyArrives: 0.8,
  pursuerArrives: 0.6,
  stressedPursuer: 0.65,
  // An entry that is worth less than this is not made.
  leastWorth: 0.004,
  // Factors on the worth of entering now rather than later, and of exiting rather than staying.
  enteringNow: 1.4,
  exitPays: 0.5,
  // The worth of a slightly better lane.
  lane: 0.02,
  // The worth of a whole ship, leaving aside its part in the run.
  runnerWorth: 0.4,
  pursuerWorth: 0.04,
  // How much more a pursuer is worth when it will not come back.
  staysLost: 2.5,
  // Shares of a ship's worth: all its damage short of the kill, the same in the trench, and an ion token.
  wound: 0.7,
  wearInTrench: 0.3,
  ion: 0.3,
  // The share of the enemies in range that will pick this ship.
  drawsFire: 0.4,
  // For each 300 mm from the nearest enemy, once that has flown on by `lead` millimetres.
  pursuit: 0.04,
  lead: 120,
  // Costs and gains of a place.
  stress: 0.012,
  huggingEdge: 0.08,
  bump: 0.01,
  blocksFriend: 0.04,
  lostAction: 0.05,
  screening: 0.04,
  // The share of what a block would cost the enemy's run.
  setback: 0.9,
  // Actions whose worth comes in later rounds.
  lockKeeps: 0.004,
  missileKeeps: 0.012,
  repair: 0.03,
  // The share of a missile's worth that is left once the loss of a later shot is allowed for.
  spentMissile: 0.9,
  // For each point of damage that a ship brings on itself, beyond its price.
  selfHarm: 0.05,
  // How many more enemies than friends a bomb should catch.
  leastCatch: 0.5,
  // What an enemy is thought to give for a point of damage, and how far it strays from its best move.
  foeShot: 0.05,
  foeRandomness: 0.1,
  // What it is thought to give, in points of damage, to miss an asteroid, and how much more it wants its errand than a fight.
  foeStrike: 2,
  // With no port to hit, how far it strays from its best move, in cadet's scores.
  foeSlack: 1.5,
  foeErrand: 8,
  // With no port to hit: the worth of a squad point.
  point: 0.03,
  // About what a good shot is then worth.
  goodShot: 0.2,
  // The share of an enemy's shot at a friend that is taken as certain, and what next round's exchange counts for.
  firesAnyway: 0.7,
  nextRound: 0.5,
  // The least share of a shot that a ship is charged, however good the enemy's other targets.
  leastFire: 0.1,
  // For each 300 mm from an errand's end.
  errand: 0.3,
};

/** With no port to hit, ships are worth their points, and so more than in a run. These weights keep pace. */
export const MELEE: typeof TUNING = {
  ...TUNING,
  pursuit: 0.06,
  stress: 0.025,
  bump: 0.04,
  blocksFriend: 0.1,
  errand: 0.8,
  lockKeeps: 0.015,
  missileKeeps: 0.04,
  repair: 0.09,
};
