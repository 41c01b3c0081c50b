import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { asStored, faultsIn } from '@engine/testing/formats';
import { TOOK_BACK } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { trenchRun as game } from '.';
import stored from './testing/version-1.jsonl?raw';
// Written by version 1: two states, and an event of each kind with the rule that its line in the log opened.

const lines = () =>
  stored
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const [inAttack, over] = lines().flatMap(({ state }) => state ?? []);
const cited = lines().filter(({ event }) => event);
const [toVersion2] = game.migrations;
const lift = (state) => game.migrations.reduce((old, migration) => migration.state(old), state);

describe('version 1', () => {
  const events = toVersion2.events(cited.map(({ event }) => event));

  it('events pass the schema, with the rules that they had', () => {
    expect(faultsIn(game.formats.event, events)).toEqual([]);
    expect(events.map(({ rule }) => rule)).toEqual(cited.map(({ rule }) => rule));
    expect(toVersion2.events([{ type: TOOK_BACK, text: '' }])[0].rule).toBe('RU-50');
  });

  it('results get their ending', () => {
    const results = cited.flatMap(({ event }) => (event.result ? [toVersion2.result(event.result)] : []));
    expect(results.map(({ winner, ending }) => `${winner} ${ending}`).sort()).toEqual([
      'imperials conceded',
      'imperials roundsHeld',
      'imperials torpedoesLost',
      'rebels conceded',
      'rebels portDestroyed',
    ]);
  });

  it('damage cards count a Direct Hit! twice', () => {
    const damages = (card, ...types) =>
      toVersion2.events(types.map((type) => ({ type, ship: 'luke', card, text: '' }))).map(({ damage }) => damage);
    expect(damages('consolefire', 'cardDealt', 'cardDiscarded', 'cardTurnedDown')).toEqual([1, -1, 0]);
    expect(damages('directhit', 'cardDealt', 'cardDiscarded', 'cardTurnedDown')).toEqual([2, -2, -1]);
    expect(damages('directhit', 'cardDiscarded')).toEqual([0]);
  });

  it('states pass the schema, with an announcement on the stack too, and the old ones are left as they were', () => {
    const announcing = asStored(inAttack);
    announcing.context.stack.push({ type: 'announce', happening: { type: 'heldFire', ship: 'luke' } });
    expect(faultsIn(game.formats.state, [inAttack, over, announcing].map(lift))).toEqual([]);
    expect([{ state: inAttack }, { state: over }, ...cited]).toEqual(lines());
  });

  it('a game plays on from the middle of an attack', () => {
    const position = { step: 0, choice: null, state: lift(inAttack), events: [] };
    const match = new Match({ game, setup: game.defaultSetup(2, { squads: 'random' }), seed: 1 }, position);
    playOut(match, { rebels: 'random', imperials: 'random' });
    expect(match.result).not.toBeNull();
    expect(faultsIn(game.formats.state, [asStored(match.position.state)])).toEqual([]);
  });
});
