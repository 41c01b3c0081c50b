import { botChoice } from '@engine/bot-seats';
import { Match } from '@engine/match';
import type { Levels } from '@engine/simulation';
import { beforeAll, describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { outcomeOf } from '../aids/forecast';
import { choosesDial, dialEntries } from '../rules/dials';
import { piece } from '../rules/pieces';
import type { State } from '../stepping';
import { record } from './testing/record';

const { defaultSetup } = trenchRun;
const CADETS: Levels = { rebels: 'cadet', imperials: 'cadet' };

describe('whole games between cadets', () => {
  let games: ReturnType<typeof record>[];
  beforeAll(() => {
    games = [6, 6, 4, 8].map((players, place) => record(defaultSetup(players), place + 1, CADETS));
  });

  it('lose no ship to a wall, and have no crash', () => {
    const events = games.flatMap((game) => game.events);
    expect(events.some(({ type }) => type === 'advanced')).toBe(true);
    expect(events.filter((event) => event.type === 'crashed' || ('cause' in event && event.cause === 'wall'))).toEqual(
      [],
    );
  });

  it('never have a dial set that leaves the table while another would not', () => {
    const plans = games.flatMap(({ positions }) => positions.filter(({ choice }) => choice?.option === 'set-dials'));
    expect(plans.length).toBeGreaterThan(0);
    for (const { state, choice } of plans) {
      const { table, secrets } = (state as State).context;
      for (const id of Object.keys((choice!.payload as { dials: object }).dials)) {
        const ship = piece(table, id);
        const fatal = dialEntries(table, ship).flatMap(({ dial, barred }) => {
          const outcome = barred ? null : outcomeOf({ ...table, ships: [ship], turrets: [] }, ship, dial);
          return !outcome || (outcome.type === 'surface' && outcome.fled) ? [dial] : [];
        });
        if (fatal.length < dialEntries(table, ship).length) expect(fatal).not.toContain(secrets.dials[id]);
      }
    }
  });

  it('see Han arrive and fight, both sides in the trench, and shots at the port', () => {
    const { events } = games[0]!;
    const entrants = events.flatMap((event) => (event.type === 'enteredTrench' ? [event.side] : []));
    const attacks = games.flatMap((game) => game.events).filter((event) => event.type === 'attackDeclared');
    expect(new Set(entrants)).toEqual(new Set(['rebels', 'imperials']));
    expect(attacks.map(({ ship }) => ship)).toContain('han');
    expect(attacks.map(({ attack }) => attack.target)).toContain('port');
  });

  it("are planned the same whatever the other side's hidden dials", () => {
    const { origin, positions } = games[0]!;
    let compared = 0;
    for (const position of positions.filter(({ choice }) => choice?.option === 'commit')) {
      const honest = new Match(origin, position);
      const decision = honest.waiting.find(({ kind }) => kind === 'plan');
      if (!decision) continue;
      const state = structuredClone(position.state) as State;
      const { table, secrets } = state.context;
      const enemies = table.ships.filter((ship) => ship.side !== honest.seat(decision.seat).side);
      for (const ship of enemies.filter((enemy) => choosesDial(table, enemy))) {
        secrets.dials[ship.id] = ship.slot ? 'exit' : 'k-turn-4';
      }
      const altered = new Match(origin, { ...position, state });
      expect(botChoice(altered, decision, 'cadet')).toEqual(botChoice(honest, decision, 'cadet'));
      compared++;
    }
    expect(compared).toBeGreaterThan(10);
  });
});

it('varies its opening with the seed', () => {
  const openings = [1, 2, 3, 4, 5, 6].map((seed) => {
    const match = new Match({ game: trenchRun, setup: defaultSetup(6), seed });
    return JSON.stringify(botChoice(match, match.waiting[0]!, 'cadet').payload);
  });
  expect(new Set(openings).size).toBeGreaterThan(2);
});

it.each(['rebels', 'imperials'] as const)('beats the random bot as the %s', (side) => {
  expect(record(defaultSetup(6), 1, { rebels: 'random', imperials: 'random', [side]: 'cadet' }).winner).toBe(side);
});
