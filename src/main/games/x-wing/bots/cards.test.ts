// How each thinking level plays the cards that only a custom game has.
import type { Dial } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { hasShot } from '../rules/combat/targeting';
import { scenario, type Scenario, type ShipSpec } from '../testing/scenario';
import { TIE, TORPEDO, X_WING, faces } from '../testing/shorthand';
import { briefing, dialsOf, flyRounds, moveOf } from './testing/play-level';

const A_WING = 'greensquadronpilot';
const FIRESPRAY = 'bountyhunter';

function custom(round = 1) {
  const game = scenario({ round });
  game.play.table.isCustom = true;
  return game;
}

/** Ship `a` faces `d` at range 2, well away from the trench. */
const duel = (pilot: string, spec: Partial<ShipSpec>, foe: string, other: Partial<ShipSpec> = {}) =>
  custom()
    .add('a', pilot, { at: [700, 150, 0], ...spec })
    .add('d', foe, { at: [900, 150, 180], ...other });

const runner = (at: string, upgrade: string, spec: Partial<ShipSpec> = {}) =>
  custom(8).add('a', 'lukeskywalker', { at, upgrades: [TORPEDO, upgrade], ...spec });

describe.each(['cadet', 'veteran', 'ace'] as const)('%s', (level) => {
  const choice = (game: Scenario) => moveOf(level, game).option;
  const play = (game: Scenario, times: number) =>
    Array.from({ length: times }, () => {
      const option = choice(game);
      game.choose(option);
      return option;
    });

  it('locks for a missile, and fires it', () => {
    const game = duel(A_WING, { at: [560, 150, 0], upgrades: ['homingmissiles'] }, TIE).activate({ a: 'straight-2' });
    expect(play(game, 1)).toEqual(['lock:d']);
    expect(choice(game)).toBe('homingmissiles:d');
  });

  it('fires a cannon at range 2, and an ion cannon to stress a runner', () => {
    const cannon = duel(FIRESPRAY, { upgrades: ['heavylasercannon'] }, X_WING);
    expect(choice(cannon.fight('a'))).toBe('heavylasercannon:d');
    const ion = custom(6)
      .add('a', FIRESPRAY, { at: [900, 450, 0], upgrades: ['ioncannon'] })
      .add('d', 'goldsquadronpilot', { at: '3RM', upgrades: [TORPEDO], stayOnTarget: 3 });
    expect(choice(ion.fight('a'))).toBe('ioncannon:d');
  });

  it.each([
    ['enemies', TIE, 'assaultmissiles:d'],
    ['friends', X_WING, 'primary:d'],
  ])('minds Assault Missiles among %s', (_who, bystander, option) => {
    const game = duel(A_WING, { upgrades: ['assaultmissiles'], locks: ['d'] }, TIE)
      .add('left', bystander, { at: [960, 210, 0], shields: 0, faceDown: 1 })
      .add('right', bystander, { at: [960, 90, 0], shields: 0, faceDown: 1 });
    expect(choice(game.fight('a'))).toBe(option);
  });

  it('does not splash itself out of the trench', () => {
    const game = custom(6)
      .add('a', 'stormsquadronpilot', { at: '3IL', upgrades: ['assaultmissiles'], locks: ['d'], shields: 0 })
      .add('wing', TIE, { at: '3IR' })
      .add('d', 'goldsquadronpilot', { at: '3RM', upgrades: [TORPEDO] });
    expect(choice(game.fight('a'))).toBe('primary:d');
  });

  it('stays on target at the port when Deadeye has a focus to pay with', () => {
    const game = runner('5RM', 'deadeye', { focus: 1 }).activate({ a: 'straight' });
    expect(play(game, 1)).toEqual(['stay-on-target']);
    expect(choice(game)).toBe(`${TORPEDO}:port:focus`);
  });

  it('makes the crit before it rerolls at the port', () => {
    const game = runner('6RM', 'deadeye', { focus: 1, locks: ['port'], stayOnTarget: 1 }).fight('a');
    game.dice({ red: faces('focus blank') });
    expect(play(game, 2)).toEqual([`${TORPEDO}:port:focus`, TORPEDO]);
    expect(choice(game)).toBe('lock:blank');
  });

  it('keeps the focus that must pay for the port while its shields hold', () => {
    const game = custom(8)
      .add('a', 'wedgeantilles', { at: '6RM', upgrades: [TORPEDO, 'deadeye'], focus: 1 })
      .add('d', 'darthvader', { at: '6IL', lentSkill: 11 })
      .fight('a', 'd')
      .attack('a', { red: faces('hit blank'), green: faces('focus blank') });
    expect(choice(game)).toBe('decline');
  });

  it('pushes the limit in the trench only at the port', () => {
    expect(play(runner('4RM', 'pushthelimit').activate({ a: 'straight' }), 2)).toEqual(['stay-on-target', 'decline']);
    expect(play(runner('5RM', 'pushthelimit').activate({ a: 'straight' }), 2)).toEqual(['stay-on-target', 'lock:port']);
  });

  it('takes two tokens with Tycho, stressed as he is', () => {
    const spec: Partial<ShipSpec> = { at: [620, 150, 0], upgrades: ['pushthelimit'], stress: 2 };
    const game = duel('tychocelchu', spec, 'alphasquadronpilot').activate({ a: 'straight-2' });
    expect(play(game, 2)).not.toContain('decline');
    expect(game.ship('a').actionsTaken).toHaveLength(2);
  });

  it('takes Turr out of the arc of a ship that has yet to fire', () => {
    const game = duel('turrphennir', { at: [700, 700, 0] }, X_WING, { at: [800, 650, 180] })
      .fight('a', 'd')
      .attack('d', { red: faces('blank blank blank blank'), green: faces('blank blank') });
    play(game, 1);
    expect(game.eventsOf('barrelRolled')).toHaveLength(1);
    expect(game.eventsOf('attackDeclared')).toHaveLength(1);
    expect(game.decision.kind).not.toBe('attack');
  });

  it("does not boost with Lando's action before its own dial is flown", () => {
    const game = custom()
      .add('lando', 'landocalrissian', { at: [600, 150, 0] })
      .add('a', 'tychocelchu', { at: [720, 260, 0] })
      .add('d', TIE, { at: [1500, 800, 0] })
      .activate({ lando: 'straight-1', a: 'straight-2' });
    expect(play(game, 2)).toEqual(['landocalrissian:a', 'focus']);
  });

  it('uses Expose when it has a focus and cannot be shot, but not without a shot', () => {
    const spec: Partial<ShipSpec> = { at: [560, 150, 0], upgrades: ['expose'], focus: 1, actionsTaken: ['focus'] };
    const chasing = (x: number) => duel('blacksquadronpilot', spec, X_WING, { at: [x, 150, 0] });
    expect(choice(chasing(850).activate({ a: 'straight-2' }))).toBe('expose');
    expect(choice(chasing(1500).activate({ a: 'straight-2' }))).not.toBe('expose');
  });

  it('spares a crippled ship the damage of Daredevil', () => {
    const spec: Partial<ShipSpec> = { upgrades: ['daredevil'], faceDown: 2 };
    const game = duel('blacksquadronpilot', spec, X_WING, { at: [860, 300, 90] }).activate({ a: 'straight-2' });
    expect(game.options).toContain('daredevil:left');
    expect(choice(game)).not.toMatch(/daredevil/);
  });

  it.each([
    ['seismiccharges', X_WING, 'seismiccharges'],
    ['seismiccharges', TIE, 'decline'],
    ['proximitymines', X_WING, 'proximitymines'],
    ['proximitymines', TIE, 'focus'],
  ])('with %s and a %s behind chooses %s', (bomb, behind, option) => {
    const game = custom()
      .add('a', FIRESPRAY, { at: [bomb === 'seismiccharges' ? 900 : 690, 160, 0], upgrades: [bomb] })
      .add('d', behind, { at: [760, 160, 90] })
      .activate({ a: 'straight-2' });
    expect(game.options).toContain(bomb);
    expect(choice(game)).toBe(option);
  });

  it('flies round a mine on the course that it would have taken', () => {
    const table = () => duel(A_WING, { at: [400, 150, 0] }, TIE, { at: [1000, 150, 0], ion: 1 });
    const { pose } = flyRounds(level, table())
      .eventsOf('moved')
      .flatMap(({ ship, to }) => (ship === 'a' ? { pose: to } : []))[0]!;
    const mined = table();
    mined.play.table.bombs = [{ card: 'proximitymines', owner: 'd', pose }];
    expect(flyRounds(level, mined).eventsOf('bombExploded')).toEqual([]);
  });

  it.each<[Dial, string]>([
    ['bank-right-3', 'bobafett'],
    ['bank-left-3', 'decline'],
  ])('near the edge, has Boba answer %s with %s', (dial, option) => {
    expect(
      choice(
        custom()
          .add('a', 'bobafett', { at: [900, 110, 0] })
          .activate({ a: dial }),
      ),
    ).toBe(option);
  });

  it('has Maarek deal the card that destroys', () => {
    const game = duel('maarekstele', {}, X_WING, { shields: 0, faceUp: ['damagedengine'] })
      .deck('rebels', 'stunnedpilot', 'directhit', 'consolefire')
      .fight('a')
      .attack('d', { red: faces('crit blank'), green: faces('blank blank') });
    expect(choice(game)).toBe('deal:directhit');
  });

  it('lends its skill to the friend that has a shot', () => {
    const game = duel('howlrunner', { upgrades: ['swarmtactics'] }, X_WING)
      .add('idle', TIE, { at: [640, 150, 180] })
      .add('gunner', TIE, { at: [700, 210, 0] });
    expect(choice(game.fight('a', 'idle', 'gunner'))).toBe('swarmtactics:gunner');
  });

  it("spends Howlrunner's reroll on a blank", () => {
    const game = duel(TIE, {}, X_WING).add('howl', 'howlrunner', { at: [640, 150, 0] });
    expect(choice(game.fight('a').attack('d', { red: faces('hit blank') }))).toBe('howlrunner:blank');
  });

  it('forces the reroll of a crit, but not at the price of its run', () => {
    const red = faces('crit hit');
    const surface = duel(TIE, {}, 'lukeskywalker', { upgrades: ['elusiveness'] });
    expect(choice(surface.fight('a').attack('d', { red }))).toBe('elusiveness:crit');
    const trench = runner('4RM', 'elusiveness').add('d', TIE, { at: '4IL' });
    expect(choice(trench.fight('d').attack('a', { red }))).toBe('decline');
  });

  it("keeps its focus for Gunner's attack when the first is sure to miss", () => {
    const game = duel('outerrimsmuggler', { upgrades: ['gunner'], focus: 1 }, TIE)
      .fight('a')
      .attack('d', { red: faces('focus blank'), green: faces('blank blank blank') });
    expect(play(game, 2)).toEqual(['decline', 'gunner']);
  });

  it('takes a second lock with a Weapons Engineer', () => {
    const game = duel(FIRESPRAY, { at: [560, 150, 0], upgrades: ['weaponsengineer'] }, X_WING)
      .add('e', X_WING, { at: [900, 220, 180] })
      .activate({ a: 'straight-1' })
      .choose('lock:d');
    expect(choice(game)).toBe('lock:e');
  });

  it('flies a Firespray above a run', () => {
    const game = custom(5)
      .add('a', FIRESPRAY, { at: [900, 250, 90] })
      .add('d', X_WING, { at: '2RM', upgrades: [TORPEDO], stayOnTarget: 2 });
    flyRounds(level, game);
    expect(hasShot(game.view(), game.ship('a'))).toBe(true);
  });

  it('sends an A-wing in behind the pursuers of a run, and wastes no action on the port', () => {
    const table = () =>
      custom(5)
        .add('run', X_WING, { at: '2RM', upgrades: [TORPEDO], stayOnTarget: 2 })
        .add('tie', 'alphasquadronpilot', { at: '2IM' })
        .add('a', A_WING, { at: [700, 450, 0] });
    expect(dialsOf(level, table(), 'rebels').a).toBe('enter');
    expect(choice(custom(5).add('a', A_WING, { at: '2RL' }).activate({ a: 'straight' }))).not.toBe('stay-on-target');
  });
});

it.each<[string, () => Scenario, RegExp]>([
  [
    'a free action in the trench',
    () => runner('4RM', 'pushthelimit').activate({ a: 'straight' }).choose('stay-on-target'),
    /Nothing in the trench sheds stress/,
  ],
  [
    'Deadeye at the port',
    () => runner('5RM', 'deadeye', { focus: 1 }).activate({ a: 'straight' }),
    /its focus can pay/,
  ],
  [
    'a lock for a missile',
    () => duel(A_WING, { at: [560, 150, 0], upgrades: ['homingmissiles'] }, TIE).activate({ a: 'straight-2' }),
    /readies its Homing Missiles/,
  ],
  [
    'a first ion token on a large ship',
    () => duel('goldsquadronpilot', { upgrades: ['ioncannonturret'] }, FIRESPRAY, { ion: 0 }).fight('a'),
    /^(?!.*drift)/,
  ],
  [
    'a second',
    () => duel('goldsquadronpilot', { upgrades: ['ioncannonturret'] }, FIRESPRAY, { ion: 1 }).fight('a'),
    /must then drift/,
  ],
])('ace explains %s', (_name, table, words) => {
  expect(trenchRun.bots.ace.advise(briefing(table())).reason).toMatch(words);
});
