import type { TableMap } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';
import { describe, expect, it } from 'vitest';
import { presetTable } from '../../testing/preset-table';
import { scenario, slot } from '../../testing/scenario';
import { TIE, TORPEDO, X_WING, aidsOf, lockable, near, roll } from '../../testing/shorthand';
import { DEFAULT_MAP } from './maps';
import { openingPlay } from './setup/opening';
import { zoneUnder } from './zones';

describe('the default map', () => {
  const view = presetTable(0).begin('deployment').view();

  it('MAP-1, MAP-2, MAP-5: is 1800 by 900, with its lines at 150 and 1650 and the port at (1590, 450)', () => {
    expect(view.map).toMatchObject({ width: 1800, height: 900, rebelLine: 150, imperialLine: 1650 });
    expect(view.map.port).toEqual({ x: 1590, y: 450 });
  });

  it.each([
    [399.9, 450, null],
    [400, 450, 1],
    [599.9, 450, 1],
    [600, 450, 2],
    [1599.9, 450, 6],
    [1600, 450, null],
    [900, 375, 3],
    [900, 525, 3],
    [900, 374.9, null],
    [900, 525.1, null],
  ])('MAP-3: (%d, %d) is over zone %s', (x, y, zone) => {
    expect(zoneUnder(DEFAULT_MAP, { x, y })).toBe(zone);
  });

  it('MAP-3, MAP-5: on the surface, neither the trench nor the port is in the way', () => {
    const game = scenario()
      .add('x', X_WING, { at: [1590, 250, 90] })
      .activate({ x: 'straight-4' });
    expect(game.ship('x')).toMatchObject({ area: 'surface', pose: near(1590, 450, 90) });
    expect(game.decision.kind).toBe('action');
  });

  it.each([
    [1, 450, 550],
    [2, 650, 750],
    [3, 850, 950],
    [4, 1050, 1150],
    [5, 1250, 1350],
    [6, 1450, 1550],
  ])('TR-18, MAP-4: zone %i has three Imperial slots at x = %i and three Rebel at %i', (zone, imperial, rebel) => {
    const row = (side: 'rebels' | 'imperials') =>
      (['left', 'middle', 'right'] as const).map((lane) => slotPose(DEFAULT_MAP, side, { zone, lane }));
    expect(row('imperials')).toEqual([near(imperial, 500), near(imperial, 450), near(imperial, 400)]);
    expect(row('rebels')).toEqual([near(rebel, 500), near(rebel, 450), near(rebel, 400)]);
  });

  it('MAP-6: has six small turrets on the surface, and one without a base in each zone', () => {
    const onSurface = view.turrets.filter(({ area }) => area === 'surface');
    expect(onSurface.map(({ pose, base }) => `${pose?.x} ${pose?.y} ${pose?.heading} ${base}`).sort()).toEqual(
      [500, 1000, 1500].flatMap((x) => [250, 650].map((y) => `${x} ${y} 0 small`)).sort(),
    );
    const inTrench = view.turrets.filter(({ area }) => area === 'trench');
    expect(inTrench.map((turret) => [turret.slot?.zone, turret.pose])).toEqual(
      [1, 2, 3, 4, 5, 6].map((z) => [z, null]),
    );
  });

  it('MAP-6: a trench turret takes up no slot', () => {
    const game = scenario({ turrets: true }).add('tie', TIE, { at: '2IM' }).activate({ tie: 'straight' });
    expect(game.ship('tie')).toMatchObject({ slot: slot('3IM'), damage: 0 });
  });
});

describe('another map is obeyed', () => {
  const SHORT: TableMap = {
    name: 'Short trench',
    width: 1000,
    height: 600,
    rebelLine: 100,
    imperialLine: 880,
    trench: {
      startX: 200,
      zones: 3,
      zoneLength: 180,
      minY: 120,
      maxY: 280,
      laneY: { left: 255, middle: 200, right: 145 },
      rowOffset: { imperials: 40, rebels: 130 },
    },
    port: { x: 730, y: 200 },
    turrets: [{ x: 400, y: 500 }],
  };
  const onShortMap = (game = scenario()) => {
    game.play.table.map = SHORT;
    return game;
  };

  it('in its turrets', () => {
    const { turrets } = openingPlay(
      { rebels: ['luke', 'wedge'], imperialSeats: 2, hardTurrets: false, map: SHORT },
      1,
    ).table;
    expect(turrets.map((turret) => turret.pose ?? turret.slot?.zone)).toEqual([near(400, 500), 1, 2, 3]);
  });

  it('in its lines', () => {
    const game = onShortMap(presetTable(0));
    game.play.table.turrets = [];
    game.begin('deployment');
    expect(game.decision.regions).toEqual([{ minX: 0, maxX: 100, minY: 0, maxY: 600 }]);
    expect(game.choose('centre').choose('centre').decision.regions).toMatchObject([{ minX: 100, maxX: 1000 }]);
  });

  it('in its edges', () => {
    const game = onShortMap()
      .add('x', X_WING, { at: [910, 300, 0] })
      .activate({ x: 'straight-1' });
    expect(game.eventsOf('destroyed')).toMatchObject([{ ship: 'x', cause: 'fled' }]);
  });

  it('in its zones, its port and its clock', () => {
    const game = onShortMap()
      .add('x', X_WING, { at: [390, 130, 0], upgrades: [TORPEDO] })
      .begin('planning');
    expect(aidsOf(game).ships.x?.portRound).toBe(2);
    game.plan({ x: 'enter' }).choose('left').choose('stay-on-target');
    expect(game.ship('x').slot).toEqual(slot('2RL'));
    expect(lockable(game.plan({ x: 'right' }))).toEqual(['port']);
    game.choose('lock:port').attack('port', { weapon: TORPEDO, ...roll('crit blank', 'blank blank blank') });
    expect(game.now.result?.winner).toBe('rebels');
  });

  it('in where a ship comes out of its last zone', () => {
    const game = onShortMap().add('tie', TIE, { at: '3IL' }).begin('planning');
    expect(game.ship('tie').pose).toEqual(near(600, 255));
  });
});
