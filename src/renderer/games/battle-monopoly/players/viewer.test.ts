import { expect, it } from 'vitest';
import { leadingSeat, quotedPlayer } from './viewer';

const person = (name) => ({ type: 'person', name });

/** It is Vader's turn, and then Han's, Boba's and Luke's. The computer plays Boba. */
const seenFrom = (seats, { decisions = [], out = [] } = {}) => ({
  seats,
  decisions,
  holders: { luke: person('Ada'), vader: person('Bo'), han: person('Cy'), boba: { type: 'computer', level: 'cadet' } },
  view: {
    phase: 'preMove',
    turn: { player: 'vader' },
    queue: ['han', 'boba', 'luke'],
    players: ['luke', 'vader', 'han', 'boba'].map((id) => ({ id, isBankrupt: out.includes(id) })),
  },
});

it.each([
  ['one seat', seenFrom(['luke']), 'luke', 'luke'],
  ["one seat beside the computer's", seenFrom(['luke', 'boba']), 'luke', 'luke'],
  ['two seats', seenFrom(['luke', 'han']), 'han', 'vader'],
  ['two seats, of which one is asked', seenFrom(['luke', 'han'], { decisions: [{ seat: 'luke' }] }), 'luke', 'luke'],
  ['a seat that is out of the game', seenFrom(['luke'], { out: ['luke'] }), 'luke', 'vader'],
  ['no seat', seenFrom([]), undefined, 'vader'],
])('a viewer with %s is shown the right player and prices', (_, update, leading, quoted) => {
  expect([leadingSeat(update), quotedPlayer(update)]).toEqual([leading, quoted]);
});
