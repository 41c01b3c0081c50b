import type { Face } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { scenario, type Scenario, type ShipSpec } from '../../testing/scenario';
import { ION_TURRET, TIE, TORPEDO, X_WING, Y_WING, faces, lockable, roll, shots } from '../../testing/shorthand';
import { FACES, uncancelled } from '../../rules/combat/dice';

const SHOT = `${TORPEDO}:port`;

const atPort = ({ upgrades = [], ...spec }: Partial<ShipSpec> = {}, pilot = X_WING) =>
  scenario().add('x', pilot, { at: '6RM', locks: ['port'], upgrades: [TORPEDO, ...upgrades], ...spec });

const fire = (game: Scenario, red: string, green: string) =>
  game.fight('x').attack('port', { weapon: TORPEDO, ...roll(red, green) });

const rebelsWon = (game: Scenario) => game.now.result?.winner === 'rebels';

describe('locking the port', () => {
  it.each([
    ['5RM', 'straight', ['port']],
    ['5RM', 'left', []],
    ['5RM', 'right', []],
    ['4RM', 'straight', []],
    [[1470, 450, 0] as [number, number, number], 'straight-1', []],
  ] as const)('TR-36, MAP-5: only from 6RM (%s, %s)', (at, x, expected) => {
    expect(
      lockable(
        scenario()
          .add('x', X_WING, { at, upgrades: [TORPEDO] })
          .activate({ x }),
      ),
    ).toEqual(expected);
  });

  it('TR-41: an Imperial can neither lock nor attack it', () => {
    const game = scenario().add('vader', 'darthvader', { at: '5IM' }).activate({ vader: 'straight' });
    expect(lockable(game)).toEqual([]);
    const armed = scenario().add('vader', 'darthvader', { at: '6IM', upgrades: [TORPEDO], locks: ['port'] });
    expect(shots(armed.fight('vader'))).toEqual({});
  });

  it('RU-36: the lock replaces another, and survives leaving the trench', () => {
    const game = scenario()
      .add('x', X_WING, { at: '5RM', upgrades: [TORPEDO], locks: ['tie'] })
      .add('tie', TIE, { at: [100, 100, 0] })
      .activate({ x: 'straight' })
      .choose('lock:port')
      .decline()
      .plan({ tie: 'straight-2' })
      .decline();
    expect(game.ship('x')).toMatchObject({ area: 'surface', locks: ['port'] });
  });

  it('RU-36: Dutch can hand it to the ship in 6RM, which keeps its action for a token', () => {
    const game = atPort({ at: '5RM', locks: [] })
      .add('dutch', 'dutchvander', { at: '5RL' })
      .add('tie', TIE, { at: '6IR' })
      .activate({ x: 'straight', dutch: 'straight' })
      .choose('stay-on-target')
      .choose('lock:tie')
      .choose('dutchvander:x')
      .choose('lock:port');
    expect(shots(game)[SHOT]).toBe('range 2: 2 v 3');
  });

  it("RU-36: Dutch's own lock on it triggers him, but his friend in another lane cannot lock it", () => {
    const game = scenario()
      .add('dutch', 'dutchvander', { at: '5RM' })
      .add('x', X_WING, { at: '6RL' })
      .add('tie', TIE, { at: '6IR' })
      .activate({ dutch: 'straight' })
      .choose('lock:port')
      .choose('dutchvander:x');
    expect(lockable(game)).toEqual(['tie']);
  });
});

describe('the shot', () => {
  it('TR-37, TR-38, RU-23: is a torpedo, never a laser or an ion turret, with 1 die against 3', () => {
    const game = atPort({ upgrades: [ION_TURRET] }, Y_WING).fight('x');
    expect(shots(game)).toEqual({ [SHOT]: 'range 2: 1 v 3' });
    expect(game.whyNot('primary:port')).toMatch(/shielded/);
  });

  it('RU-35: needs a lock on the port, a torpedo, and 6RM', () => {
    expect(shots(atPort({ locks: [] }).fight('x'))).toEqual({});
    expect(
      shots(
        scenario()
          .add('x', X_WING, { at: '6RM', locks: ['port'] })
          .fight('x'),
      ),
    ).toEqual({});
    for (const at of ['6RL', '5RM', [1450, 450, 0]] as ShipSpec['at'][]) {
      expect(shots(atPort({ at }).fight('x'))).toEqual({});
    }
  });

  it("RU-35: comes at the ship's own skill, with Imperials in the zone, and is its one attack", () => {
    const game = atPort({ upgrades: [TORPEDO, ION_TURRET] }, Y_WING)
      .add('vader', 'darthvader', { at: '6IM' })
      .add('tie', TIE, { at: '6IL' })
      .fight('x', 'vader', 'tie');
    expect(game.decision.ship).toBe('vader');
    game.decline().attack('port', { weapon: TORPEDO, ...roll('blank', 'blank blank blank') });
    expect(game.ship('x')).toMatchObject({ locks: [], torpedoes: 1 });
    expect(game.decision.ship).toBe('tie');
  });

  it('TR-32, RU-35: is lost if the ship is ejected first', () => {
    const game = atPort({ shields: 0 })
      .add('vader', 'darthvader', { at: '6IL' })
      .fight('x', 'vader')
      .attack('x', roll('hit blank', 'blank blank'));
    expect(game.view()).toMatchObject({ round: 2, phase: 'planning' });
    expect(game.ship('x')).toMatchObject({ area: 'surface', torpedoes: 1, locks: ['port'] });
  });

  it('TR-39, RU-37: takes every Stay on Target token or none, chosen before rolling', () => {
    const ready = () => atPort({ stayOnTarget: 3 }).add('tie', TIE, { at: '6IL' }).fight('x', 'tie');
    expect(Object.values(shots(ready()))).toEqual(['range 2: 4 v 3', 'range 2: 1 v 3']);
    const spent = ready().attack('port', { weapon: TORPEDO, ...roll('blank blank blank blank', 'blank blank blank') });
    expect(spent.ship('x').tokens.stayOnTarget).toBe(0);
    const kept = ready().dice(roll('blank', 'blank blank blank')).choose(`${SHOT}:keep-tokens`);
    expect(kept.ship('x').tokens.stayOnTarget).toBe(3);
  });

  it.each([
    ['hit hit hit', 'blank blank blank', false],
    ['crit blank blank', 'blank focus focus', true],
    ['crit blank blank', 'evade blank blank', false],
    ['crit hit blank', 'evade blank blank', true],
    ['crit hit blank', 'evade evade blank', false],
    ['crit crit hit', 'evade evade blank', true],
    ['crit crit crit', 'evade evade evade', false],
  ])('TR-40, RU-38: %s against %s wins: %s', (red, green, wins) => {
    expect(rebelsWon(fire(atPort({ stayOnTarget: 2 }), red, green))).toBe(wins);
  });
});

describe('modifying the dice', () => {
  const luke = () => atPort({ stayOnTarget: 5 }, 'lukeskywalker');

  it("TR-38, EX-13: the torpedo makes Luke's focus a crit, and three evades cancel only the hits", () => {
    expect(rebelsWon(fire(luke(), 'hit hit hit focus blank blank', 'evade evade evade').choose(TORPEDO))).toBe(true);
  });

  it('EX-13: with one hit and one focus, two evades cancel everything', () => {
    const game = fire(luke(), 'hit focus blank blank blank blank', 'evade evade blank').choose(TORPEDO);
    expect(game.eventsOf('attackResolved')).toMatchObject([{ attack: { outcome: { hits: 0, crits: 0 } } }]);
    expect(rebelsWon(game)).toBe(false);
  });

  it('RU-37: a focus token applies, after the torpedo has changed one die', () => {
    const game = fire(atPort({ stayOnTarget: 1, focus: 1 }), 'focus focus', 'evade blank blank');
    expect(rebelsWon(game.choose(TORPEDO).choose('focus'))).toBe(true);
  });

  it('RU-37: Marksmanship applies', () => {
    const marksman = atPort({ stayOnTarget: 1, upgrades: ['marksmanship'], primed: ['marksmanship'] });
    expect(rebelsWon(fire(marksman, 'focus focus', 'evade blank blank').choose('marksmanship'))).toBe(true);
  });

  it('RU-36, RU-37: R5-K6 regains the lock on the port, and neither lock rerolls anything', () => {
    const game = fire(atPort({ upgrades: ['r5k6'] }, 'garvendreis'), 'focus', 'evade blank blank blank');
    expect(game.ship('x').locks).toEqual(['port']);
    expect(game.options).toEqual([TORPEDO, 'decline']);
    expect(game.decision.forms).toEqual([]);
  });

  it('RU-37: Blinded Pilot and Weapon Malfunction take no dice away, and the first still turns face down', () => {
    const blinded = atPort({ stayOnTarget: 1, faceUp: ['blindedpilot', 'weaponmalfunction'] });
    const game = fire(blinded, 'hit hit', 'blank blank blank');
    expect(game.diceLeft).toEqual({ red: [], green: [] });
    expect(game.ship('x')).toMatchObject({ faceUp: [{ card: 'weaponmalfunction' }], faceDown: 1 });
  });

  it('RU-38: the port rolls 3 dice even against Wedge, and nobody may change them', () => {
    const game = fire(
      atPort({}, 'wedgeantilles').add('tie', TIE, { at: '6IM', focus: 1 }),
      'crit',
      'focus focus blank',
    );
    expect(game.diceLeft).toEqual({ red: [], green: [] });
    expect(rebelsWon(game)).toBe(true);
  });
});

describe('MAP-7: the chance of winning', () => {
  /** Every distinct roll of these dice, with its chance. */
  function rolls(die: readonly Face[], dice: number): [Face[], number][] {
    let chances = new Map([['', 1]]);
    for (let rolled = 0; rolled < dice; rolled++) {
      const next = new Map<string, number>();
      for (const [shown, chance] of chances) {
        for (const face of die) {
          const key = [...shown.split(' '), face].sort().join(' ').trim();
          next.set(key, (next.get(key) ?? 0) + chance / die.length);
        }
      }
      chances = next;
    }
    return [...chances].map(([shown, chance]) => [faces(shown), chance]);
  }

  function winPercent(dice: number, hasFocus: boolean) {
    let total = 0;
    for (const [rolled, chance] of rolls(FACES.red, dice)) {
      const torpedo = rolled.indexOf('focus');
      const red = rolled.map((face, die) => (die === torpedo ? 'crit' : hasFocus && face === 'focus' ? 'hit' : face));
      for (const [green, odds] of rolls(FACES.green, 3)) if (uncancelled(red, green).crits > 0) total += chance * odds;
    }
    return total * 100;
  }

  it.each([
    [1, 9.16, 9.16],
    [2, 30.67, 33.42],
    [3, 52.68, 58.31],
    [4, 69.64, 76.02],
    [5, 81.13, 86.61],
    [6, 88.47, 92.48],
    [7, 93.01, 95.69],
  ])('with %i dice is %d in 100, or %d with a focus token', (dice, plain, focused) => {
    expect(winPercent(dice, false)).toBeCloseTo(plain, 1);
    expect(winPercent(dice, true)).toBeCloseTo(focused, 1);
  });
});
