import type { Team } from '@engine/game';
import type { WingOrder, WingmanReport } from '@shared/x-wing/wingman';
import { describe, expect, it } from 'vitest';
import { orders } from '.';
import { inSpace } from '../testing/open-space';
import { scenario, type Scenario, type ShipSpec } from '../testing/scenario';
import { FALCON, TIE, TORPEDO, X_WING } from '../testing/shorthand';
import { wingmen } from './wingmen';

const SQUAD = 'wedge';
const TEAM: Team = { people: ['luke'], wingmen: [SQUAD], orders: {}, step: 7 };

const red = (at: ShipSpec['at'], more: Partial<ShipSpec> = {}) => ({ at, seat: SQUAD, upgrades: [TORPEDO], ...more });
const table = (round = 1, luke: ShipSpec['at'] = [300, 200, 0]) =>
  scenario({ round })
    .add('Luke', 'lukeskywalker', { at: luke })
    .add('Tie', TIE, { at: [1200, 200, 180] });

const give = (game: Scenario, order: unknown, squad = SQUAD): Team => ({
  ...TEAM,
  orders: wingmen.amend(game.view('rebels'), TEAM, { squad, order })!,
});
const reportOn = (game: Scenario, team: Team): WingmanReport => wingmen.report(game.view('rebels'), team).wingmen![0]!;

describe("a wingman's answer", () => {
  const RUN: WingOrder = { type: 'trench' };
  const START: ShipSpec['at'] = [200, 450, 0];

  it.each<[Scenario, WingOrder, string]>([
    [table().add('Red', X_WING, red(START)), RUN, "I'll make straight for the trench and run at the port."],
    [
      table().add('Red', X_WING, red('2RM')).add('Gold', X_WING, red('2RL')),
      RUN,
      "We'll stay in the trench and run at the port.",
    ],
    [
      table()
        .add('Red', X_WING, red(START))
        .add('Gold', X_WING, red([200, 300, 0], { upgrades: [] })),
      RUN,
      'Red will make straight for the trench and run at the port. Gold has no torpedo.',
    ],
    [
      table(9).add('Red', X_WING, red(START)),
      RUN,
      "Can't do that: Red is too late for the port. I'll fly as I see fit.",
    ],
    [
      table().add('Han', FALCON, red(START, { upgrades: [] })),
      RUN,
      "Can't do that: Han is too large for the trench. I'll fly as I see fit.",
    ],
    [
      table().add('Red', X_WING, red('2RM')),
      { type: 'hunt', ship: 'Tie' },
      "I'll chase Tie and fire on that ship before any other. I'll have to leave the trench.",
    ],
    [
      table().add('Red', X_WING, red('5RM')),
      { type: 'cover', ship: 'Luke' },
      "I'll stay close to Luke and fire first on any attacker. I'll try for the port first.",
    ],
    [
      table(1, '1RM').add('Red', X_WING, red([450, 450, 0])),
      { type: 'cover', ship: 'Luke' },
      "I'll follow Luke down the trench and fire first on any attacker.",
    ],
    [
      table(1, '4RM').add('Red', X_WING, red([100, 100, 180])),
      { type: 'cover', ship: 'Luke' },
      "Can't reach Luke in the trench. I'll follow from above.",
    ],
  ])('%#: says what it will do, or why it cannot', (game, order, answer) => {
    game.begin('planning');
    expect(reportOn(game, give(game, order))).toMatchObject({ order, answer, hasLapsed: false });
  });

  it('says when its dials were set before the order came, for as long as they stand', () => {
    const game = table().add('Red', X_WING, red(START)).begin('planning');
    const team = give(game.chooseAs(SQUAD, 'Red:straight-1'), { type: 'hold' });
    expect(reportOn(game, team).answer).toMatch(/^Dials are set for this round\. From the next: I'll keep away/);
    const replanning = table().add('Red', X_WING, red(START)).begin('planning');
    const tidied = { ...team, orders: wingmen.tidy(replanning.view('rebels'), team) };
    expect(reportOn(game, tidied).answer).toMatch(/^I'll keep away/);
  });
});

describe('an order to a wingman', () => {
  const flying = () => table().add('Red', X_WING, red([200, 450, 0]));

  it('ends with its ship, stays ended when that comes back, and stands again if the loss is undone', () => {
    const game = flying().begin('planning');
    const team = give(game, { type: 'hunt', ship: 'Tie' });
    const view = game.view('rebels');
    const after = {
      ...view,
      ships: view.ships.map((ship) => (ship.id === 'Tie' ? { ...ship, area: 'destroyed' as const } : ship)),
    };
    const ended = { ...team, orders: wingmen.tidy(after, { ...team, step: 20 }) };
    expect(reportOn(game, { ...ended, step: 30 })).toMatchObject({
      order: null,
      hasLapsed: true,
      answer: "Tie was destroyed. I'll fly as I see fit now.",
    });
    expect(wingmen.brief(view, { ...ended, step: 30 }).wing?.orders).toEqual({});
    expect(reportOn(game, { ...ended, step: 19 }).order).toEqual({ type: 'hunt', ship: 'Tie' });
  });

  it.each<[unknown, string, string?]>([
    [{ type: 'hunt', ship: 'Luke' }, 'Luke is on your side.'],
    [{ type: 'cover', ship: 'Tie' }, 'Tie is an enemy.'],
    [{ type: 'cover', ship: 'Red' }, 'Red has nobody to fly cover.'],
    [{ type: 'cover', ship: 'spare' }, 'Spare is not on the table.'],
    [{ type: 'hunt', ship: 'ghost' }, 'There is no ship "ghost".'],
    [{ type: 'hunt' }, 'That order is not valid'],
    [{ type: 'hold' }, 'The computer flies no squad "luke" on your side.', 'luke'],
    [{ type: 'hold' }, 'The computer flies no squad "vader" on your side.', 'vader'],
  ])('is refused as %j', (order, reason, squad) => {
    expect(() => give(flying().begin('planning'), order, squad)).toThrow(reason);
  });

  it('cannot be to run a trench that is not there', () => {
    const game = inSpace(flying()).begin('planning');
    expect(reportOn(game, TEAM).offered).toEqual(['cover', 'hunt', 'hold']);
    expect(() => give(game, { type: 'trench' })).toThrow('This table has no trench.');
  });

  it.each([
    [[]],
    [['live', 'ram']],
    [['live', 'hunt', 'ghost']],
    [['live', 'cover', 'Tie']],
    [['live', 'hold', 'Tie']],
  ])('counts as none if a file holds %j', (held) => {
    const team = { ...TEAM, orders: { [SQUAD]: held } };
    expect(reportOn(flying().begin('planning'), team)).toMatchObject({ order: null, hasLapsed: false });
  });
});

it('keeps the lane behind a wingman that has yet to plan, if that moves first', () => {
  const behind = (pilot: string) => {
    const game = scenario()
      .add('own', 'biggsdarklighter', { at: '2RM', upgrades: [TORPEDO] })
      .add('wing', pilot, red('3RM'))
      .begin('planning');
    return orders.review(game.view('rebels'), [game.decision], { luke: { lane: ['own'] } }, false, [SQUAD]).report;
  };
  expect(behind(X_WING).drafted).toEqual(['own']);
  expect(behind('wedgeantilles').paused.own).toContain('wing will be in that slot');
});
