// The Rebels' wins in a hundred games between computers, with preset squads on the default maps, by the written rules.

/** At three seats a side: the Rebels' level, and then the Imperials'. From `npm run bench -- strength` and `balance`. */
export const BY_LEVEL = {
  cadet: { cadet: 81, veteran: 27, ace: 27 },
  veteran: { cadet: 90, veteran: 55, ace: 55 },
  ace: { cadet: 90, veteran: 55, ace: 55 },
};

/** By seats a side, with one level on both sides. From `npm run bench -- balance`. */
export const BY_SIZE = {
  2: { cadet: 43, ace: 57 },
  3: { cadet: BY_LEVEL.cadet.cadet, ace: BY_LEVEL.ace.ace },
  4: { cadet: 51, ace: 54 },
};
