import { describe, expect, it } from 'vitest';
import { scenario } from '../../testing/scenario';
import { ION_TURRET, TIE, TORPEDO, X_WING, Y_WING, fireAtPort, roll } from '../../testing/shorthand';

const withTorpedo = { upgrades: [TORPEDO] };
const lastCarrier = () => scenario({ keepAlive: false });

describe('the Rebels win', () => {
  const shotAtPort = (round: number) => fireAtPort(scenario({ keepAlive: false, round }), 'crit');

  it('TR-1, RU-10: with an uncancelled crit on the port, even from their last torpedo', () => {
    const game = shotAtPort(8);
    expect(game.now.result).toMatchObject({ winner: 'rebels', seats: ['luke', 'wedge', 'han'] });
    expect(game.now.result!.ending).toBe('portDestroyed');
    expect(game.phase).toBe('over');
    expect(game.decisions).toEqual([]);
  });

  it('TR-2: in round 10 too', () => {
    expect(shotAtPort(10).now.result?.winner).toBe('rebels');
  });

  it('RU-10: nothing by wiping out the Imperials', () => {
    const game = lastCarrier()
      .add('x', X_WING, { at: [300, 100, 0], ...withTorpedo })
      .add('mauler', 'maulermithel', { at: [500, 100, 0] })
      .fight('x')
      .attack('mauler', roll('hit hit hit', 'blank blank blank'));
    expect(game.ship('mauler').area).toBe('destroyed');
    expect(game.now.result).toBeNull();
  });
});

describe('the Imperials win', () => {
  const afterRound = (round: number) =>
    scenario({ round })
      .add('x', X_WING, { at: [300, 100, 0] })
      .begin('end');

  it('TR-2, RU-10: when round 10 ends, and not a round sooner', () => {
    expect(afterRound(9).now).toMatchObject({ result: null, table: { round: 10 } });
    expect(afterRound(10).now).toMatchObject({
      result: { winner: 'imperials', seats: ['tie1', 'tie2', 'vader'] },
      table: { round: 10 },
    });
  });

  const killCarrier = (game = lastCarrier()) =>
    game
      .add('x', X_WING, { at: [500, 100, 0], shields: 0, faceDown: 2, ...withTorpedo })
      .add('tie', TIE, { at: [300, 100, 0] })
      .fight('tie')
      .attack('x', roll('hit blank', 'blank blank'));

  it('TR-3: by destroying the last ship with a torpedo', () => {
    expect(killCarrier().now).toMatchObject({ result: { winner: 'imperials' }, table: { round: 1 } });
  });

  it('TR-3: not while another ship has one', () => {
    const game = killCarrier(lastCarrier().add('y', Y_WING, { at: [100, 800, 0], ...withTorpedo }));
    expect(game.now.result).toBeNull();
  });

  it('RU-10: although the Falcon and ships with spent torpedoes survive', () => {
    const survivors = lastCarrier()
      .add('han', 'hansolo', { at: [1200, 800, 0] })
      .add('y', Y_WING, { at: [100, 800, 0], upgrades: [ION_TURRET] });
    expect(killCarrier(survivors).now.result?.winner).toBe('imperials');
  });

  it('RU-10: although the Falcon has yet to arrive', () => {
    const waiting = lastCarrier().add('han', 'hansolo', { at: [0, 0, 0], area: 'reserve', seat: 'han' });
    waiting.play.table.ships[0]!.pose = null;
    expect(killCarrier(waiting).now.result?.winner).toBe('imperials');
  });

  it('RU-10: when the last torpedo misses the port', () => {
    const game = fireAtPort(lastCarrier(), 'blank');
    expect(game.now.result?.winner).toBe('imperials');
  });

  it('RU-10: when the last torpedo is spent on a TIE, but only once that attack is resolved', () => {
    const game = lastCarrier()
      .add('x', X_WING, { at: [300, 100, 0], locks: ['tie'], ...withTorpedo })
      .add('tie', TIE, { at: [500, 100, 0] })
      .fight('x')
      .attack('tie', { weapon: TORPEDO, ...roll('hit hit hit focus', 'blank blank blank') });
    expect(game.now.result).toBeNull();
    game.decline();
    expect(game.ship('tie').area).toBe('destroyed');
    expect(game.now.result?.winner).toBe('imperials');
  });

  it('RU-10: when Munitions Failure takes the last torpedo', () => {
    const game = lastCarrier()
      .add('x', X_WING, { at: [500, 100, 0], shields: 0, ...withTorpedo })
      .add('tie', TIE, { at: [300, 100, 0] })
      .deck('rebels', 'munitionsfailure')
      .fight('tie')
      .attack('x', roll('crit blank', 'blank blank'));
    expect(game.now.result?.winner).toBe('imperials');
  });

  it('RU-10: as soon as the last carrier hits the wall, before any other ship moves', () => {
    const game = lastCarrier()
      .add('y', Y_WING, { at: '2RL', ...withTorpedo })
      .add('x', X_WING, { at: '4RM' })
      .activate({ y: 'left', x: 'straight' });
    expect(game.now.result?.winner).toBe('imperials');
    expect(game.ship('x').slot?.zone).toBe(4);
  });

  it('RU-10: a Y-wing that misses with one torpedo keeps the game alive with the other', () => {
    const game = lastCarrier()
      .add('y', Y_WING, { at: '6RM', locks: ['port'], upgrades: [TORPEDO, TORPEDO] })
      .fight('y')
      .attack('port', { weapon: TORPEDO, ...roll('blank', 'blank blank blank') });
    expect(game.ship('y').torpedoes).toBe(1);
    expect(game.now.result).toBeNull();
  });
});
