// The weights by which candidate moves are ranked. Worth is in units of danger to the port.

/** Found by playing seeds below 100000, with the weights varied at random from game to game. */
export const TUNING = {
  // Millimetres from the Rebel line to the patrol's.
  patrolGap: 110,
  // Millimetres between the Rebels at their line.
  spread: 100,
  // The worth of a unit of danger to the port.
  danger: 6,
  // A dial that is less likely than this is not allowed for.
  leastGuess: 0.02,
  // Chances, each for one round or one ship.
  survivesWaiting: 0.85,
  pursuerWaits: 0.92,
  runnerRejoins: 0.6,
  pursuerRejoins: 0.5,
  friendArrives: 0.72,
  enemyArrives: 0.8,
  pursuerArrives: 0.8,
  stressedPursuer: 0.55,
  // The share that counts of what a ship could do in other waves than its best.
  otherWaves: 0.33,
  // An entry that is worth less than this is not made.
  leastWorth: 0.004,
  // Factors on the worth of entering now rather than later, and of exiting rather than staying.
  enteringNow: 1.6,
  exitPays: 0.4,
  // The worth of a slightly better lane.
  lane: 0.02,
  // The worth of a whole ship, leaving aside its part in the run.
  runnerWorth: 0.4,
  pursuerWorth: 0.07,
  // How much more a pursuer is worth when it will not come back.
  staysLost: 2.5,
  // Shares of a ship's worth: all its damage short of the kill, the same in the last round and in the trench, and an ion token.
  wound: 0.7,
  lastWound: 0.15,
  wearInTrench: 0.3,
  ion: 0.3,
  // The share of the enemies in range that will pick this ship.
  drawsFire: 0.4,
  // For each 300 mm from the nearest enemy, once that has flown on by `lead` millimetres.
  pursuit: 0.05,
  lead: 120,
  // Costs and gains of a place.
  stress: 0.012,
  huggingEdge: 0.08,
  bump: 0.01,
  blocksFriend: 4,
  lostAction: 0.05,
  screening: 0.04,
  // The share of what a block would cost the enemy's run.
  setback: 1,
  // Actions whose worth comes in later rounds.
  staysOnTarget: 0.3,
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
  foeRandomness: 0.09,
  // What it is thought to give, in points of damage, to miss an asteroid, and how much more it wants its errand than a fight.
  foeStrike: 2,
  // With no port to hit, how far it strays from its best move, in cadet's scores.
  foeSlack: 1,
  foeErrand: 8,
  // With no port to hit: the worth of a squad point.
  point: 0.03,
  // About what a good shot is then worth.
  goodShot: 0.2,
  // The share of an enemy's shot at a friend that is taken as certain, and what next round's exchange counts for.
  firesAnyway: 0.55,
  nextRound: 0.3,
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
  errand: 0.8,
  lockKeeps: 0.015,
  missileKeeps: 0.04,
  repair: 0.09,
};

/** How a budget of steps is spent. */
export const SEARCH = {
  // The share of a plan's budget that any other decision gets.
  otherDecisions: 1 / 8,
  // With this many steps for a plan, it also works out the enemy's likely plans and looks for better waves.
  broad: 1000,
  // It tries one more move for each so many steps of a plan's budget, and ranks this many dials for each ship.
  stepsAnIdea: 200,
  dialsAShip: 3,
  // A move is tried if it seems to lose less than this for each such step, and less than `mostLoss`.
  lossAStep: 1e-4,
  mostLoss: 0.6,
  // Playouts show only what ships do to each other, so a ship with less than this at stake keeps its dial.
  leastEngaged: 0.03,
  // What another lane seems to lose, and leaving or staying in a wave against the plan.
  otherLane: 0.1,
  otherWave: 0.15,
  // The chances that the enemy plans as this bot first does, and as `cadet` does.
  likeUs: 0.35,
  likeCadet: 0.4,
  // How far a move's worth is usually misjudged.
  unsureness: 0.1,
};
