// Files at the limits of what the checks allow. Whatever a game of one stores must import again.
import { Match } from '@engine/match';
import { asStored, faultsIn } from '@engine/testing/formats';
import { expect, it } from 'vitest';
import { scenarioGame as game } from '.';
import { playableScenario } from './read';

const OPEN_SPACE = { title: 'Edge', map: { width: 900, height: 900 }, objectives: { type: 'destroy', side: 'rebels' } };
const squads = (rebel, arrival: number, imperial = 'academypilot') => [
  { side: 'rebels', ships: [rebel] },
  { side: 'imperials', ships: [imperial], round: arrival },
];

/** Takes the first of `liked` that is on offer, or else the first option, until `isThere`. */
function playedUntil(file, liked: string[], isThere: (view) => boolean) {
  const match = new Match({ game, setup: { scenario: playableScenario({ ...OPEN_SPACE, ...file }) }, seed: 1 });
  for (let step = 0; step < 1000 && !isThere(match.viewFor(null)); step++) {
    const [{ seat, id, options }] = match.waiting;
    const option = liked.find((wanted) => options.some((offer) => offer.id === wanted)) ?? options[0].id;
    match.choose({ seat, decision: id, option });
  }
  const { state, events } = asStored(match.position);
  const faults = [...faultsIn(game.formats.state, [state]), ...faultsIn(game.formats.event, events)];
  return { view: match.viewFor(null), faults };
}

it('stores the stress of a long game', () => {
  const tycho = { pilot: 'Tycho', upgrades: 'Push the Limit', pose: { x: 450, y: 450 } };
  const liked = ['tycho:turn-left-1', 'focus', 'evade'];
  const { view, faults } = playedUntil({ squads: squads(tycho, 99) }, liked, ({ round }) => round === 61);
  expect([view.ships[0].tokens.stress, faults]).toEqual([60, []]);
});

it('stores the largest shot at the port', () => {
  const luke = {
    pilot: 'Luke',
    upgrades: ['Proton Torpedoes', 'Push the Limit'],
    slot: { zone: 1, lane: 'middle' },
    tokens: { stayOnTarget: 9 },
  };
  const trench = { startX: 200, zones: 12, zoneLength: 120, minY: 375, maxY: 525 };
  const { view, faults } = playedUntil(
    {
      map: { width: 1800, height: 900, trench },
      rounds: 12,
      trenchTurrets: false,
      objectives: { type: 'port', side: 'rebels' },
      squads: squads(luke, 12),
    },
    ['luke:straight', 'stay-on-target', 'lock:port', 'protontorpedoes:port', 'decline'],
    ({ attack }) => attack !== null,
  );
  expect([view.attack.dice.red.length, faults]).toEqual([21, []]);
});

it("counts a late squad's losses in ships of its own faction", () => {
  const [rebels, late] = squads('Luke', 3, 'Wedge');
  const scenario = playableScenario({ ...OPEN_SPACE, squads: [rebels, { ...late, afterLosses: 2 }] });
  expect(game.seatsFor({ scenario })[1].arrival).toBe('Arrives in round 3, or once 2 Rebel ships are lost');
});
