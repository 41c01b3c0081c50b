import { describe, expect, it } from 'vitest';
import { pilot } from '../cards/registry';
import { dialEntries } from '../rules/dials';
import { stressAfter } from '../rules/maneuvers';
import { plotCourse } from '../rules/movement/bumping';
import { baseOf, isOnTable } from '../rules/pieces';
import { sideOf } from '../squads/legality';
import { scenario, type Scenario } from '../testing/scenario';
import { edgeRisk } from './lookahead';
import { dialsOf, playWhile } from './testing/play-level';

const movesOf = (game: Scenario, id: string) =>
  dialEntries(game.view(), game.ship(id)).filter(({ maneuver, barred }) => maneuver && !barred);

/** The dials after which `late` can still stay on the table, whichever dial `early` flies first. */
function safeDials(game: Scenario): string[] {
  const [view, late, early] = [game.view(), game.ship('late'), game.ship('early')];
  const blockers = movesOf(game, 'early')
    .map(({ maneuver }) => baseOf(early, plotCourse(baseOf(early), maneuver, [{ id: 'late', ...baseOf(late) }]).pose))
    .map((base) => (isOnTable(view, base) ? [{ id: 'early', ...base }] : []));
  return movesOf(game, 'late')
    .filter(({ maneuver, difficulty }) =>
      blockers.every((others) => {
        const { pose } = plotCourse(baseOf(late), maneuver, others);
        return edgeRisk(view, late, { pose, stress: stressAfter(0, difficulty) }) < 0.5;
      }),
    )
    .map(({ dial }) => dial);
}

describe.each(['cadet', 'veteran', 'ace'] as const)('%s', (level) => {
  it.each([0, 45, 90])('keeps a Firespray from a K-turn that a Y-wing on heading %i can block', (heading) => {
    const cornered = () =>
      scenario()
        .add('hunter', 'bountyhunter', { at: [240, 200, 225] })
        .add('gold', 'goldsquadronpilot', { at: [30, 30, heading] });
    expect(dialsOf(level, cornered(), 'imperials').hunter).not.toMatch(/k-turn/);

    const game = cornered().begin('planning');
    while (game.now.table.round < 4) {
      playWhile(level, game, () => game.phase !== 'combat' && game.now.table.round < 4);
      if (game.phase === 'combat') game.decline();
    }
    expect(game.eventsOf('destroyed')).toEqual([]);
  });

  it('does not fly to where one blocked move would be its only way back', () => {
    const game = scenario()
      .add('hunter', 'bountyhunter', { at: [225, 710, 90] })
      .add('gold', 'goldsquadronpilot', { at: [520, 860, 0] });
    const { hunter } = dialsOf(level, game, 'imperials');
    const { maneuver } = movesOf(game, 'hunter').find(({ dial }) => dial === hunter);
    const { pose } = plotCourse(baseOf(game.ship('hunter')), maneuver, []);
    expect(edgeRisk(game.view(), game.ship('hunter'), { pose, stress: 0 })).toBe(0);
  });

  it.each([
    ['bobafett', [186, 254, 240], 'goldsquadronpilot', [73, 201, 330]],
    ['bobafett', [58, 167, 120], 'goldsquadronpilot', [78, 286, 105]],
    ['bobafett', [62, 61, 135], 'goldsquadronpilot', [275, 118, 135]],
    ['hansolo', [133, 200, 180], 'bountyhunter', [223, 199, 90]],
    ['hansolo', [155, 65, 330], 'bountyhunter', [149, 179, 15]],
    ['darthvader', [285, 30, 225], 'outerrimsmuggler', [160, 254, 225]],
    ['dutchvander', [157, 176, 210], 'academypilot', [209, 239, 180]],
    ['dutchvander', [42, 156, 135], 'academypilot', [161, 133, 135]],
  ])('gives %s at %j a dial that no block by %s can make fatal', (late, at, early, from) => {
    const game = scenario().add('late', late, { at }).add('early', early, { at: from });
    const chosen = dialsOf(level, game, sideOf(pilot(late))).late;
    expect(safeDials(game)).toContain(chosen);
  });
});
