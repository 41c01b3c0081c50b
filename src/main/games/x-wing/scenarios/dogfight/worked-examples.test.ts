// The worked examples of docs/rules/dogfight-rules.md.
import { expect, it } from 'vitest';
import { bareTable, inSpace, newDogfight, rock } from '../../testing/open-space';
import { withLosses } from '../../testing/preset-table';
import { FALCON, TIE, X_WING, Y_WING, faces, near, shots } from '../../testing/shorthand';
import { actionsOffered, finishRound, fly, openTable, sequence, takeAim } from '../../testing/tables';
import { whyNotPlaced } from './placing';

const xWing = (kit = {}) => openTable().add('a', X_WING, { at: [300, 450, 0], ...kit });
const withTarget = (kit = {}) => xWing(kit).add('d', TIE, { at: [700, 450, 0] });

it('1. Through', () => {
  const struck = fly(inSpace(withTarget(), [rock([380, 420], [455, 495])]).dice({ red: faces('blank') }), 'straight-4');
  expect(struck.ship('a').pose).toEqual(near(500, 450));
  expect(struck.eventsOf('asteroidRolled')).toHaveLength(1);
  expect(struck.decision).toMatchObject({ kind: 'attack', ship: 'a' });

  const clear = fly(inSpace(withTarget(), [rock([380, 420], [461, 501])]), 'straight-4');
  expect(sequence(clear, 'struckAsteroids', 'asteroidRolled')).toEqual([]);
  expect(actionsOffered(clear)).toContain('focus');
});

it('2. On, then off', () => {
  const game = inSpace(withTarget({ shields: 0, upgrades: ['r2d2'] }), [rock([410, 450], [465, 505])]);
  fly(game, 'straight-2')
    .dice({ red: faces('crit') })
    .choose('r2d2');
  expect(game.eventsOf('shieldsChanged').map(({ change }) => change)).toEqual([1, -1]);
  expect(game.ship('a')).toMatchObject({ shields: 0, damage: 0 });
  expect(game.decision).toMatchObject({ kind: 'attack', ship: 'picket' });

  finishRound(game).plan({ a: 'straight-1', d: 'straight-2', picket: 'straight-2', decoy: 'straight-2' });
  while (game.decision.ship !== 'a') game.choose(game.options.includes('decline') ? 'decline' : game.options[0]!);
  expect(game.ship('a').pose).toEqual(near(500, 450));
  expect(game.eventsOf('struckAsteroids')).toHaveLength(1);
  expect(actionsOffered(game.decline())).toContain('focus');
});

it('3. Spared', () => {
  const game = fly(inSpace(xWing().add('d', TIE, { at: [480, 450, 0] }), [rock([505, 545], [430, 470])]), 'straight-4');
  expect(game.ship('a').pose).toEqual(near(440, 450));
  expect(sequence(game, 'struckAsteroids', 'asteroidRolled')).toEqual([]);
});

it('4. Two rocks', () => {
  const game = inSpace(openTable().add('a', TIE, { at: [250, 450, 0] }), [
    rock([430, 465], [430, 470]),
    rock([280, 320], [430, 470]),
  ]);
  game.dice({ red: faces('hit crit') }).deck('imperials', 'directhit', 'structuraldamage');
  fly(game, 'straight-5');
  expect(game.eventsOf('asteroidRolled')).toMatchObject([
    { asteroid: 1, face: 'hit' },
    { asteroid: 0, face: 'crit' },
  ]);
  expect(sequence(game, 'asteroidRolled', 'cardDealt')).toEqual([
    'asteroidRolled',
    'cardDealt',
    'asteroidRolled',
    'cardDealt',
  ]);
  expect(game.ship('a')).toMatchObject({ faceDown: 1, faceUp: [{ card: 'structuraldamage' }] });
});

it.each([
  [420, 2],
  [440, 1],
])('5. Obstructed, by a rock from y = %i', (minY, dice) => {
  // The example names no side, and a Y-wing is Wedge's enemy only in a mirror match.
  const game = openTable()
    .add('a', 'wedgeantilles', { at: [300, 450, 0] })
    .add('d', Y_WING, { at: [560, 450, 180], side: 'imperials', seat: 'tie1' });
  expect(shots(takeAim(inSpace(game, [rock([400, 440], [minY, 480])])))['primary:d']).toBe(`range 3: 3 v ${dice}`);
});

it('6. Rolling', () => {
  const game = fly(
    inSpace(openTable().add('a', TIE, { at: [280, 400, 0] }), [rock([405, 445], [425, 455])]),
    'straight-2',
  );
  expect(game.ship('a').pose).toEqual(near(400, 400));
  expect(game.decision.barred).toContainEqual(expect.objectContaining({ id: 'barrel-roll:left:level', rule: 'DF-21' }));
  expect(() => game.choose('barrel-roll', { side: 'left', offset: 0 })).toThrow('asteroid');
  expect(game.choose('barrel-roll', { side: 'left', offset: -20 }).ship('a').pose).toEqual(near(380, 480));
});

it('7. Placing', () => {
  const { map } = newDogfight().play.table;
  const at = (minX: number) => rock([minX, minX + 40], [300, 340]);
  const ruleFor = (minX: number, ...placed: number[]) =>
    whyNotPlaced({ map, asteroids: placed.map(at) }, at(minX))?.rule;
  expect([ruleFor(200), ruleFor(201), ruleFor(341, 201), ruleFor(342, 201)]).toEqual([
    'DF-6',
    undefined,
    'DF-6',
    undefined,
  ]);
});

it.each([
  [false, 'rebels', '24 points to 0'],
  [true, 'imperials', '25 points to 24'],
])('8. Time, with half points %s', (halfPoints, winner, score) => {
  const game = bareTable(6).add('han', FALCON, {
    at: [200, 200, 0],
    upgrades: ['gunner'],
    shields: 0,
    faceUp: ['directhit'],
  });
  for (const [place, id] of ['t', 'u', 'v'].entries()) game.add(id, TIE, { at: [800, 100 + 100 * place, 0] });
  const { scoring } = inSpace(withLosses(game, 't', 'u'), [], { rounds: 6 }).play.table.mission;
  Object.assign(scoring!, { halfPoints });
  expect(scoring!.costs.han).toBe(51);
  expect(game.begin('end').now.result).toMatchObject({
    winner,
    ending: 'onPoints',
    reason: `After 6 rounds the score was ${score}.`,
  });
});
