import { botChoice, briefingFor } from '@engine/bot-seats';
import { seededChance } from '@engine/chance';
import { Match, type Position } from '@engine/match';
import type { Levels } from '@engine/simulation';
import { LEVELS } from '@shared/play';
import { beforeAll, describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { choosesDial } from '../rules/dials';
import type { State } from '../stepping';
import { ONE_LINE, record } from './testing/record';

const { defaultSetup } = trenchRun;
const ACES: Levels = { rebels: 'ace', imperials: 'ace' };
const botMemory = {};
let games: ReturnType<typeof record>[];
beforeAll(() => {
  games = [
    record(defaultSetup(4), 1, ACES),
    record(defaultSetup(8), 2, { rebels: 'veteran', imperials: 'veteran' }),
    record(defaultSetup(4, { hardTurrets: true }), 3, { rebels: 'ace', imperials: 'veteran' }),
  ];
});

it('loses no ship to the edge or the wall', () => {
  const losses = games.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'destroyed' ? event.cause : [])),
  );
  expect(new Set(losses)).toEqual(new Set(['damage']));
});

it('plays the same game from the same seed', () => {
  const choices = ({ positions }: (typeof games)[number]) => positions.map(({ choice }) => choice);
  expect(choices(record(defaultSetup(4), 1, ACES))).toEqual(choices(games[0]!));
});

it.each(['rebels', 'imperials'] as const)('beats the random bot as the %s', (side) => {
  expect(record(defaultSetup(4), 4, { rebels: 'random', imperials: 'random', [side]: 'veteran' }).winner).toBe(side);
});

it('advises the move that ace made, with a reason of one line, for every kind of decision', () => {
  const { origin, positions } = games[0]!;
  const kinds = new Set();
  for (const [step, position] of positions.slice(0, -1).entries()) {
    const match = new Match({ ...origin, botMemory }, position);
    const decision = match.waiting[0]!;
    const { option, payload, reason, details = [] } = origin.game.bots.ace.advise(briefingFor(match, decision));
    expect({ seat: decision.seat, decision: decision.id, option, payload }).toEqual(positions[step + 1]!.choice);
    for (const line of [reason, ...details]) expect(line).toMatch(ONE_LINE);
    kinds.add(decision.kind);
  }
  expect([...kinds].sort()).toEqual(['ability', 'action', 'attack', 'deploy', 'dice', 'order', 'plan', 'slot']);
});

describe.each(LEVELS)('%s', (level) => {
  it("chooses the same whatever the other side's dials, the unseen cards and the dice to come", () => {
    const { origin, positions } = games[0]!;
    const isTelling = ({ choice, step }: Position) => step % (choice?.option === 'commit' ? 2 : 7) === 0;
    let dialsChanged = 0;
    for (const position of positions.slice(0, -1).filter(isTelling)) {
      const honest = new Match({ ...origin, botMemory }, position);
      const decision = honest.waiting[0]!;
      const state = structuredClone(position.state) as State;
      const { table, secrets } = state.context;
      secrets.chance = seededChance(position.step);
      Object.assign(secrets, trenchRun.hidden.withFreshChance(state, secrets.chance).context.secrets);
      for (const ship of table.ships) {
        if (ship.side === honest.seat(decision.seat).side || !secrets.dials[ship.id] || !choosesDial(table, ship))
          continue;
        secrets.dials[ship.id] = ship.slot ? 'exit' : 'k-turn-4';
        dialsChanged++;
      }
      const altered = new Match({ ...origin, botMemory }, { ...position, state });
      expect(briefingFor(altered, decision).seen()).toEqual(briefingFor(honest, decision).seen());
      expect(botChoice(altered, altered.waiting[0]!, level)).toEqual(botChoice(honest, decision, level));
    }
    expect(dialsChanged).toBeGreaterThan(40);
  });
});
