import type { Feat } from '@shared/x-wing/mission';
import { expect, it } from 'vitest';
import { readScenario } from '../scenarios/file/read';
import { openingOf } from '../scenarios/opening';
import { removeShip } from '../rules/damage/removal';
import { deploy } from '../rules/deployment/placement';
import { featSoFar } from '../rules/tally';
import { concede, declareWinner } from '../rules/victory';
import { viewOf } from '../view';
import { gradeAids } from './grades';

function opened(side: string, silver: Feat = {}, gold: Feat = {}) {
  const scenario = readScenario({
    title: 'Trial',
    map: { width: 900, height: 900 },
    rounds: 5,
    tiesReturn: true,
    squads: [
      { side: 'rebels', ships: { pilot: 'Luke', pose: { x: 60, y: 450 }, shields: 1, damage: 1 } },
      { side: 'imperials', ships: { pilot: 'Academy Pilot', pose: { x: 840, y: 450 }, damage: 2 } },
    ],
    objectives: { type: 'survive', side: 'rebels' },
    challenge: { side, silver, gold },
  });
  const play = openingOf(scenario, 1, { game: 'scenario' });
  const [luke, tie] = [play.table.ships[0]!, play.table.ships[1]!];
  const standings = () => gradeAids(viewOf(play, 'planning', null)).map(({ standing }) => standing);
  return { play, luke, tie, standings };
}

it.each([
  ['rebels', { kills: 2, losses: 0, damage: 0 }],
  // It had 1 hull left when it was first lost, and came back with 3.
  ['imperials', { kills: 0, losses: 2, damage: 4 }],
] as const)('counts each loss of a ship that came back, for the %s', (side, feat) => {
  const { play, tie } = opened(side);
  removeShip(play, tie, 'damage');
  deploy(play, { type: 'deploy', placements: [{ ship: tie.id, pose: { x: 840, y: 450, heading: 180 } }] });
  removeShip(play, tie, 'fled');
  expect(featSoFar(play.table, side)).toMatchObject(feat);
});

it('measures damage against how the ships began, and lets a repair make it good', () => {
  const { play, luke, standings } = opened('rebels', { damage: 1 }, { damage: 0 });
  expect(standings()).toEqual(['holding', 'holding', 'holding']);
  luke.shields = 0;
  expect(standings()).toEqual(['holding', 'holding', 'open']);
  luke.shields = 2;
  expect(featSoFar(play.table, 'rebels').damage).toBe(0);
});

it('misses a grade once its round has gone, and gives only what a win has met', () => {
  const { play, tie, standings } = opened('rebels', { kills: 1 }, { byRound: 2 });
  play.table.round = 2;
  expect(standings()).toEqual(['holding', 'open', 'holding']);
  play.table.round = 3;
  removeShip(play, tie, 'damage');
  expect(standings()).toEqual(['holding', 'holding', 'failed']);
  declareWinner(play, 'rebels', 'objectivesMet', '');
  expect(standings()).toEqual(['met', 'met', 'failed']);
});

it('gives no grade for a defeat, a draw or a concession', () => {
  const games = [opened('rebels'), opened('rebels'), opened('rebels')] as const;
  declareWinner(games[0].play, 'imperials', 'objectiveFailed', '');
  declareWinner(games[1].play, 'draw', 'objectiveFailed', '');
  concede(games[2].play, { type: 'concede', side: 'imperials' });
  expect(games.flatMap(({ standings }) => standings())).toEqual(Array(9).fill('failed'));
});
