// Fitted to games between these bots on seeds below 100000, as docs/developing/bots.md says.

export const DANGER = {
  // How fast losses make room in a row, and how much unequal skills in neighbouring waves take away.
  runnerLoss: 0.25,
  pursuerLoss: 0.2,
  jam: 0.85,
  // What counts of the fire from pursuers, from a large ship above, and at the pursuers.
  pursuit: 1.35,
  escort: 0.55,
  cover: 2.2,
  // The damage in a round with no pursuer: from a zone's turret, from a harder one, and from ships that nobody expected.
  turret: 0.65,
  hardTurret: 0.975,
  unseen: 0.02,
  // Where damage begins to tell against toughness, and how widely it varies.
  margin: 0.22,
  spread: 0.5,
  // The share of its toughness that a runner lends one with a worse shot at the port, and one with a better.
  shelter: 0.58,
  strays: 0.05,
  // What the shot loses to pursuers that fire first, to a later mover in the port's lane, and to all else.
  lastShot: 1.6,
  blocked: 0.9,
  fires: 0.97,
  // For runners that are thrown out: how soon that happens, how often they come back, and how tough they then are.
  lasts: 0.35,
  rejoins: 1.3,
  rejoiner: 0.5,
  // For a wave's chance if nobody pursued it, with `crowding` off for each further ship, and for toughness to spare.
  unpursued: 0.2,
  crowding: 0.25,
  spare: 0.03,
};

/** The log of the Rebels' odds is `base` plus `danger` times the log of the danger, which is never under `floor`. */
export const RUN = { base: -0.28, danger: 1.64, floor: 0.11 };

export const RACE = {
  // The log of a side's odds is this many times the log of the ratio of the two sides' times, each with `delay` added.
  lead: 2.8,
  delay: 0.5,
  // The rounds in which a squad destroys its equal, and the power of a ship's condition that is left to destroy.
  rounds: 6,
  wear: 0.7,
  // Both a side's guns and its hulls go with its worth, so that counts twice.
  slope: 2,
};
