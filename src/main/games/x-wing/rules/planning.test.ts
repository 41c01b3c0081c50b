import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/scenario';
import { TIE, X_WING, Y_WING } from '../testing/shorthand';
import { duel, fly, takeAim, type Kit } from '../testing/tables';

const planning = (kit: Kit = {}) =>
  scenario()
    .add('x', X_WING, { at: [300, 200, 0], ...kit })
    .add('y', Y_WING, { at: [300, 700, 0], seat: 'wedge' })
    .add('tie', TIE, { at: [1400, 200, 180] })
    .begin('planning');

describe('XW-3: sides', () => {
  it('makes friends of ships in different seats, which can be neither locked nor attacked', () => {
    const withFriend = () => duel(X_WING, TIE, 3).add('friend', Y_WING, { at: [900, 350, 0], seat: 'wedge' });
    expect(fly(withFriend(), 'straight-1').options).toEqual(['focus', 'lock:d', 'decline']);
    expect(takeAim(withFriend()).options).toEqual(['primary:d', 'decline']);
  });

  it('shows a dial to its own side alone', () => {
    const table = planning().choose('x:bank-left-2').chooseAs('wedge', 'y:straight-1');
    expect(table.view('rebels').dials).toEqual({ x: 'bank-left-2', y: 'straight-1' });
    for (const seen of [table.view('imperials'), table.view(null), table.events]) {
      expect(JSON.stringify(seen)).not.toMatch(/bank-left|straight/);
    }
  });

  it('shows nobody the deck or a face-down card', () => {
    const table = planning({ faceDown: 1 });
    for (const side of ['rebels', 'imperials', null] as const) {
      expect(JSON.stringify(table.view(side))).not.toContain('directhit');
    }
  });
});

describe('XW-5: planning', () => {
  it('asks every seat at once, in secret', () => {
    expect(planning().decisions.map(({ seat, secret }) => [seat, secret])).toEqual([
      ['luke', true],
      ['wedge', true],
      ['tie1', true],
    ]);
  });

  it('needs a dial for each ship', () => {
    expect(() => planning().choose('commit')).toThrow(/x has no dial/);
  });

  it("refuses a manoeuvre that is not on the dial, and another seat's ship", () => {
    expect(() => planning().choose('set-dials', { dials: { x: 'straight-5' } })).toThrow(/not on x's dial/);
    expect(() => planning().choose('set-dials', { dials: { tie: 'straight-2' } })).toThrow(/sets no dial/);
  });

  it('takes a dial back when it is given as null', () => {
    const table = planning()
      .choose('x:straight-1')
      .choose('set-dials', { dials: { x: null } });
    expect(table.view('rebels').dials).toEqual({});
    expect(() => table.choose('commit')).toThrow(/x has no dial/);
  });

  it('lets a committed seat change its mind while a teammate plans', () => {
    const table = planning().choose('x:straight-1').choose('commit').chooseAs('luke', 'reopen');
    table.plan({ x: 'turn-left-2', y: 'straight-1', tie: 'straight-2' }).decline().decline();
    expect(table.eventsOf('dialRevealed').at(-1)).toMatchObject({ ship: 'x', dial: 'turn-left-2' });
  });

  it('lets it do so while only the other side plans', () => {
    const table = planning().choose('x:straight-1').choose('commit').choose('y:straight-1').choose('commit');
    table.chooseAs('luke', 'reopen').chooseAs('tie1', 'tie:straight-2').chooseAs('tie1', 'commit');
    expect(table.decision).toMatchObject({ kind: 'plan', seat: 'luke' });
  });

  it('reveals nothing until everyone is ready', () => {
    const table = planning().choose('x:straight-1').choose('commit').choose('y:straight-1').choose('commit');
    expect(table.phase).toBe('planning');
    expect(table.choose('tie:straight-2').choose('commit').phase).toBe('activation');
  });
});

describe('XW-10: stress in Planning', () => {
  it('keeps red manoeuvres from a stressed ship', () => {
    expect(planning().options).toContain('x:k-turn-4');
    expect(planning({ stress: 1 }).whyNot('x:k-turn-4')).toMatch(/stressed/);
    expect(() => planning({ stress: 1 }).choose('set-dials', { dials: { x: 'k-turn-4' } })).toThrow(/stressed/);
  });
});

describe('XW-31: ion in Planning', () => {
  it('gives an ionised ship no dial', () => {
    expect(planning({ ion: 1 }).decisions.map(({ seat }) => seat)).toEqual(['wedge', 'tie1']);
  });
});
