// The Rebels' wins in a hundred games between computers, with preset squads on the default maps, by the written rules.
// docs/developing/bots.md has the samples.

/**
 * At three seats a side: the Rebels' level, and then the Imperials'. Aces are taken to be as even as veterans, and a
 * veteran to do no better than an ace.
 */
export const BY_LEVEL = {
  cadet: { cadet: 81, veteran: 15, ace: 10 },
  veteran: { cadet: 81, veteran: 52, ace: 42 },
  ace: { cadet: 81, veteran: 61, ace: 52 },
};

/** By seats a side, with one level on both sides. */
export const BY_SIZE = {
  2: { cadet: 48, ace: 43 },
  3: { cadet: BY_LEVEL.cadet.cadet, ace: BY_LEVEL.ace.ace },
  4: { cadet: 41, ace: 45 },
};
