import { Refusal } from '@engine/refusal';
import { otherSide } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { trenchRun as game } from '.';
import { eager, midGame, newGame, setupFor, turnsOf } from './testing/drivers';
import { FALCON, TIE } from './testing/shorthand';
import { duel, shoot } from './testing/tables';

const { rights } = game;

const concessionsIn = (state) => rights.list(state).filter(({ handover }) => !handover);

describe('RU-39: conceding', () => {
  it('is offered to each side, through its own seats', () => {
    const { state } = game.start(game.defaultSetup(4), 1);
    expect(concessionsIn(state).map(({ id, seats }) => [id, seats])).toEqual([
      ['concede:rebels', ['luke', 'wedge']],
      ['concede:imperials', ['tie1', 'vader']],
    ]);
    expect(rights.apply(state, 'concede:rebels').events).toMatchObject([
      { type: 'gameEnded', text: 'The Rebels conceded. The Imperials win.', result: { seats: ['tie1', 'vader'] } },
    ]);
    expect(() => rights.apply(state, 'call')).toThrow(Refusal);
  });

  it('loses no damage card that is being dealt', () => {
    const table = shoot(duel(TIE, { pilot: FALCON, shields: 0, upgrades: ['chewbaccacrew'] }), 'hit blank', 'blank');
    expect(table.now.stack.map(({ type }) => type)).toContain('keepCard');
    expect(game.violations(rights.apply(table.match.position.state, 'concede:imperials').state)).toEqual([]);
  });

  it('ends the game at any decision, and turns nothing up', () => {
    const kinds = new Set();
    for (const match of [newGame(1), midGame(2), midGame(3)]) {
      for (const { before, decision } of turnsOf(match, eager, game.round(match.position.state) + 1)) {
        kinds.add(decision.kind);
        for (const { id } of concessionsIn(before)) {
          const after = rights.apply(before, id);
          const { state } = after;
          expect([
            game.result(state).winner,
            game.view(state, null).phase,
            game.chronicle.reveals(before, after),
            [...game.violations(state), ...game.decisions(state), ...concessionsIn(state)],
          ]).toEqual([otherSide(id.split(':')[1]), 'over', false, []]);
        }
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['deploy', 'plan', 'action', 'attack', 'dice', 'ability']));
  });
});

describe('a rematch', () => {
  it.each([0, 1, 2, 3, 4, 5, 6, 7, 8].map(setupFor))('swaps the seat counts of %j', (setup) => {
    const next = rights.rematch(setup);
    expect(next).toMatchObject({ imperialSeats: setup.rebels.length, hardTurrets: setup.hardTurrets });
    expect(game.seatsFor(next).filter(({ side }) => side === 'rebels')).toHaveLength(setup.imperialSeats);
    expect(next.rebels.slice(0, setup.rebels.length)).toEqual(setup.rebels.slice(0, setup.imperialSeats));
  });

  it('refuses a set-up that is not one', () => {
    expect(() => rights.rematch({})).toThrow(Refusal);
  });
});
