import { targetsOf } from '@engine/testing/charts';
import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/scenario';
import { TIE, X_WING } from '../testing/shorthand';
import { machine } from './machine';

describe('XW-4: phases', () => {
  it('follow each other as Planning, Activation, Combat, End, then the arrivals of the next round', () => {
    const after = (phase: string) => targetsOf(machine.root.states[phase]!).map(({ key }) => key);
    expect(['idle', 'deployment', 'planning', 'activation', 'combat', 'end'].map(after)).toEqual([
      ['deployment'],
      ['planning'],
      ['activation'],
      ['combat'],
      ['end'],
      ['deployment'],
    ]);
  });

  it('are played in that order', () => {
    const table = scenario()
      .add('x', X_WING, { at: [500, 200, 0] })
      .add('tie', TIE, { at: [900, 200, 180] })
      .begin('planning');
    const seen = () => `${table.view().round} ${table.phase} ${table.ship('x').tokens.focus}`;
    expect(seen()).toBe('1 planning 0');
    table.plan({ x: 'straight-1', tie: 'straight-2' });
    expect(seen()).toBe('1 activation 0');
    table.decline().choose('focus');
    expect(seen()).toBe('1 combat 1');
    table.decline().decline();
    expect(seen()).toBe('2 planning 0');
  });
});
