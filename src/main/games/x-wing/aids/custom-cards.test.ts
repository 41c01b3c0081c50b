import type { Answers, Question } from '@shared/x-wing/aids';
import type { Bomb, BombKind } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { DEFAULT_MAP } from '../scenarios/trench-run/maps';
import { callUpReplacements } from '../rules/deployment/replacements';
import { withLosses } from '../testing/preset-table';
import { scenario, type Scenario } from '../testing/scenario';
import { TIE, TORPEDO, X_WING, aidsOf, faces, inWords, warningsOf } from '../testing/shorthand';
import { duel, openTable, takeAim } from '../testing/tables';

const MINE = "It sets off Hunter's mine: 3 attack dice of damage.";
const BLAST = "It ends in the blast of Hunter's seismic charge: 1 damage.";

function withBomb(game: Scenario, x: number, y: number, card: BombKind = 'proximitymines') {
  const bomb: Bomb = { card, owner: 'Hunter', pose: { x, y, heading: 0 } };
  game.play.table.bombs = [bomb];
  return game.add('Hunter', 'bountyhunter', { at: [1500, 800, 0] });
}
const ask = <Q extends Question>(game: Scenario, question: Q) =>
  trenchRun.answer(game.view(), game.decisions, question) as Answers[Q['type']];
const BLANKS = { red: faces('blank blank blank') };

describe('dial previews', () => {
  const minefield = () => withBomb(openTable(), 400, 335).add('x', X_WING, { at: [300, 300, 0] });

  it('warn of a mine on exactly the moves that set it off, by base or template', () => {
    const previews = aidsOf(minefield().begin('planning')).dials.x!.filter(({ barred }) => !barred);
    const warned = previews.filter(({ warnings }) => inWords(warnings).includes(MINE)).map(({ dial }) => dial);
    const blown = previews.filter(
      ({ dial }) => minefield().dice(BLANKS).activate({ x: dial }).eventsOf('bombExploded').length > 0,
    );
    expect(warned).toEqual(blown.map(({ dial }) => dial));
    expect(warned).toContain('straight-4');
    expect(warned).not.toContain('turn-right-2');
  });

  it('leave a mine to the friend who reaches it first', () => {
    const game = minefield()
      .add('first', 'rookiepilot', { at: [400, 480, 270] })
      .begin('planning');
    game.choose('set-dials', { dials: { first: 'straight-2' } });
    expect([warningsOf(game, 'first', 'straight-2'), warningsOf(game, 'x', 'straight-4')]).toEqual([[MINE], []]);
  });

  it('warn of the charge that an enemy could drop, and the real one agrees', () => {
    const table = (ion = 0) =>
      openTable()
        .add('Hunter', 'bountyhunter', { at: [700, 300, 0], upgrades: ['seismiccharges'], ion })
        .add('x', X_WING, { at: [340, 300, 0] });
    const planning = table().begin('planning');
    expect(warningsOf(planning, 'x', 'straight-2')).toEqual([]);
    expect(warningsOf(planning, 'x', 'straight-3')).toEqual([
      'It ends in the blast if Hunter drops a seismic charge: 1 damage.',
    ]);
    expect(warningsOf(table(2).begin('planning'), 'x', 'straight-3')).toEqual([]);
    for (const [x, caught] of [
      ['straight-2', []],
      ['straight-3', ['x']],
    ] as const) {
      const game = table().activate({ Hunter: 'straight-4', x }).choose('seismiccharges').decline().decline();
      expect(game.eventsOf('bombExploded')).toMatchObject([{ caught }]);
    }
  });

  it('do not warn Tycho of stress in the trench', () => {
    const entering = (pilot: string) =>
      warningsOf(
        scenario()
          .add('x', pilot, { at: [500, 450, 0], stress: 1 })
          .begin('planning'),
        'x',
        'enter',
      );
    expect([entering('tychocelchu').length, entering('arvelcrynyd').length]).toEqual([0, 1]);
  });

  it('go to a large ship with one ion token, and not with two', () => {
    const aids = (ion: number) =>
      aidsOf(
        openTable()
          .add('x', 'hansolo', { at: [300, 300, 0], ion })
          .begin('planning'),
      );
    expect(['x' in aids(1).dials, 'x' in aids(2).dials]).toEqual([true, false]);
    expect(aids(1).ships.x!.conditions).toEqual(['One more ion token will ionise it']);
    expect(aids(2).ships.x!.conditions[0]).toMatch(/^Ionised/);
  });
});

describe('moves that are not on the dial', () => {
  const soontir = (game: Scenario) =>
    game.add('s', 'soontirfel', { at: [180, 300, 0], upgrades: ['daredevil'] }).activate({ s: 'straight-2' });

  it('warn of a mine on exactly the boosts, rolls and turns that set it off', () => {
    const table = () => soontir(withBomb(openTable(), 365, 345));
    const { options } = ask(table(), { type: 'moves' });
    const blown = Object.keys(options).filter(
      (id) => table().dice(BLANKS).choose(id).eventsOf('bombExploded').length > 0,
    );
    expect(Object.keys(options).filter((id) => inWords(options[id]!.warnings).includes(MINE))).toEqual(blown);
    expect(blown).toEqual(expect.arrayContaining(['boost:left', 'daredevil:left', 'barrel-roll:left:forward']));
    expect(blown).not.toContain('barrel-roll:right:level');
    for (const id of ['boost:straight', 'boost:right', 'daredevil:right'])
      expect(options[id]!.template).toEqual(table().dice(BLANKS).choose(id).eventsOf('moved').at(-1)!.template);
  });

  it('warn of a charge on the table, at any offset of a roll', () => {
    const game = soontir(withBomb(openTable(), 440, 400, 'seismiccharges'));
    const rolling = (offset: number) => inWords(ask(game, { type: 'roll', ship: 's', side: 'left', offset }).warnings);
    expect([rolling(0), rolling(12)]).toEqual([[], [BLAST]]);
  });

  it('show Boba both banks, and warn him of his own charge when a bump leaves him in reach', () => {
    const game = openTable()
      .add('b', 'bobafett', { at: [300, 300, 0], upgrades: ['seismiccharges'] })
      .add('wall', 'hansolo', { at: [400, 330, 0] })
      .activate({ b: 'bank-left-1' });
    const { options, revealed } = ask(game, { type: 'moves', revealed: 'bank-left-1' });
    expect(inWords(options.seismiccharges!.warnings)).toEqual(['b ends its move in the blast: 1 damage.']);
    expect(inWords(revealed!.warnings)).toEqual(['It bumps wall and loses its action.']);
    expect(options.bobafett!.template.at(-1)!.y).toBeLessThan(300);
    expect(ask(game, { type: 'moves', revealed: 'no such dial' }).revealed).toBeNull();
    expect(game.decline().ship('b').pose).toEqual(revealed!.pose);
  });
});

it('warns that an ejection would land on a mine', () => {
  const game = withBomb(openTable(), 950, 450).add('x', X_WING, { at: '3RM' }).add('y', X_WING, { at: '2RM' });
  const { ships } = aidsOf(game.begin('planning'));
  expect([inWords(ships.x!.landingWarnings), inWords(ships.y!.landingWarnings), warningsOf(game, 'x', 'exit')]).toEqual(
    [[MINE], [], [MINE]],
  );
});

it('says whose a bomb is, what it does and whom it reaches', () => {
  const game = withBomb(openTable(), 400, 300, 'seismiccharges').add('x', X_WING, { at: [300, 300, 0] });
  expect(aidsOf(game.begin('planning')).bombs).toEqual({
    Hunter: ["Hunter's seismic charge", '1 damage to each ship at range 1 when Activation ends', 'Now in reach: x'],
  });
});

it('measures a shot through the rear arc, which a cannon cannot use', () => {
  const game = takeAim(
    duel({ pilot: 'bountyhunter', upgrades: ['ioncannon'] }, X_WING).add('tail', X_WING, { at: [500, 300, 0] }),
  );
  const label = (to: string, weapon?: string) => ask(game, { type: 'shot', from: 'a', to, weapon }).label;
  expect([label('d'), label('tail'), label('tail', 'ioncannon')]).toEqual([
    'Range 2 · 150 mm',
    'Range 2 · 140 mm · rear arc',
    'Outside the firing arc · 140 mm',
  ]);
  expect(aidsOf(game).ships.a).toMatchObject({
    rearArc: true,
    secondaryWeapons: [{ name: 'Ion Cannon', figures: '3 dice, range 1–3' }],
  });
});

describe('the port clock', () => {
  it('lets Deadeye fire this round on a focus token', () => {
    const clock = (...upgrades: string[]) => {
      const game = duel(TIE, X_WING).add('x', 'lukeskywalker', {
        at: '6RM',
        focus: 1,
        upgrades: [TORPEDO, ...upgrades],
      });
      game.play.table.ships.find(({ id }) => id === 'a')!.lentSkill = 9;
      return aidsOf(game.fight('a', 'x')).ships.x!.portRound;
    };
    expect([clock('deadeye') === 1, clock() === 1]).toEqual([true, false]);
  });

  it.each([3, 8])('counts the %i zones of a map of its own', (zones) => {
    const trench = { ...DEFAULT_MAP.trench, startX: 1600 - zones * 200, zones };
    const game = scenario({ setup: { map: { ...DEFAULT_MAP, trench } } }).add('x', X_WING, {
      at: '1RM',
      upgrades: [TORPEDO],
    });
    expect(aidsOf(game.begin('planning')).ships.x!.portRound).toBe(zones - 1);
  });
});

it('lists an Obsidian in place of the ship that it replaces', () => {
  const game = withLosses(openTable().add('boba', 'bobafett', { at: [300, 300, 0] }), 'boba');
  game.play.table.isCustom = true;
  const aids = () =>
    trenchRun.aids(trenchRun.view({ value: { planning: 'setDials' }, context: game.play }, null)) as ReturnType<
      typeof aidsOf
    >;
  expect(aids().ships.boba!.arrival).toBe('Obsidian next round');
  const [obsidian] = callUpReplacements(game.play.table);
  expect(aids().order).toContain(obsidian!.id);
  expect(aids().order).not.toContain('boba');
});
