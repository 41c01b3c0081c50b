import { botChoice } from '@engine/bot-seats';
import { Match } from '@engine/match';
import { BASE_SIZE } from '@shared/x-wing/table';
import { describe, expect, test } from 'vitest';
import { trenchRun } from '../../../../../main/games/x-wing';
import { aidsFor } from '../../../../../main/games/x-wing/aids/aids';
import { Camera } from '../../../../table/camera';
import { viewAfter } from '../../interim-view';
import { BoardLayout } from '../board-layout';
import { poseOf } from '../places';
import { windowScaleOf } from '../text-scale';
import { Director, PATIENCE_MS } from './director';
import { framingOf, isInSight } from './framing';
import { interestOf, overviewOf } from './interest';
import { around } from './room';

const WINDOW = { width: 1600, height: 900 };
/** What the bar, the roster and the column of panels leave of it. */
const CLEAR = { x: 13, y: 122, width: 1240, height: 765 };
const newMatch = (seed: number) => new Match({ game: trenchRun, setup: trenchRun.defaultSetup(6), seed });

function studio(map = newMatch(1).viewFor(null).map) {
  const board = new BoardLayout(CLEAR, map, { textScale: 1, isOpen: true, hasTitle: true });
  const camera = new Camera(map);
  const viewport = (camera.viewport = { ...CLEAR, height: board.top - CLEAR.y });
  const director = new Director(camera);
  const lens = {
    viewport,
    covered: board.minimap,
    world: map,
    windowScale: windowScaleOf(WINDOW),
    least: camera.whole.scale,
  };
  const usual = { lens, others: [], phase: 'combat', hasActed: false, now: 0, pace: 0 };
  return { camera, lens, show: (interest, cue = {}) => director.step({ ...usual, interest, ...cue }) };
}

const spot = (x: number, y = 450) => ({ needed: [around({ x, y }, 26)], wanted: [], ships: [] });

test('a ship that is being placed by hand matters more than its formation', () => {
  const match = newMatch(1);
  while (!match.waiting[0].options[0].placements) match.choose(botChoice(match, match.waiting[0], 'cadet'));
  const [decision] = match.waiting;
  const view = match.viewFor(decision.seat);
  const [option] = decision.options;
  const { placements } = option;
  const situation = { view, aids: aidsFor(view), event: null, decision, option, planned: [], placements, taught: [] };
  expect(interestOf({ ...situation, inspected: null, held: null }).needed).toHaveLength(placements.length);
  expect(interestOf({ ...situation, inspected: null, held: placements[0].ship }).needed).toHaveLength(1);
});

describe('the camera', () => {
  test('starts close, and stays while the next subject is comfortably in view', () => {
    const { camera, show } = studio();
    show(spot(600));
    const { aim } = camera;
    expect(BASE_SIZE.small * aim.scale).toBe(68);
    expect(show(spot(750, 500), { pace: 1 })).toBe(false);
    expect(camera.aim).toEqual(aim);
  });

  test('glides to a subject that is out of sight, and then asks for no more frames', () => {
    const { camera, lens, show } = studio();
    show(spot(400));
    const course = [];
    for (let now = 0; show(spot(1400), { pace: 1, now }) && now < 2000; now += 16) course.push(camera.aim.x);
    expect(course.length).toBeGreaterThan(15);
    expect(course.length).toBeLessThan(40);
    expect(course).toEqual(course.toSorted((a, b) => a - b));
    expect(isInSight(lens, camera.aim, spot(1400).needed)).toBe(true);
  });

  test('does not move under a drag, and catches up after it', () => {
    const { camera, show } = studio();
    show(spot(400));
    const { aim } = camera;
    camera.grip(true);
    show(spot(1400));
    expect(camera.aim).toEqual(aim);
    camera.grip(false);
    show(spot(1400));
    expect(camera.aim.x).toBeGreaterThan(1200);
  });

  test.each([
    ['stays with a person who has just moved it', 1400, {}, 'held'],
    ['resumes once they have left it alone', 1400, { idle: PATIENCE_MS + 1 }, 'following'],
    ['resumes once they have played on', 1400, { hasActed: true }, 'following'],
    ['stays with them while the action is in sight', 420, { idle: PATIENCE_MS + 1, hasActed: true }, 'held'],
  ])('%s', (_name, x, { idle = 100, hasActed = false }, mode) => {
    const { camera, show } = studio();
    show(spot(400));
    camera.panBy({ x: 30, y: 0 });
    show(spot(x), { now: camera.movedAt + idle, hasActed });
    expect(camera.mode).toBe(mode);
  });

  test('keeps to the whole table until it is told otherwise', () => {
    const { camera, show } = studio();
    camera.toggleWhole();
    show(spot(400));
    show(spot(1400), { now: PATIENCE_MS * 2, hasActed: true });
    expect(camera.aim).toEqual(camera.whole);
  });

  test.each(['whole', 'following'])('returns to %s though no frame was drawn while a person had it', (mode) => {
    const { camera, show } = studio();
    camera.setMode(mode);
    show(spot(400));
    const { aim } = camera;
    camera.zoomBy(2);
    camera.setMode(mode);
    show(spot(400));
    expect(camera.aim).toEqual(aim);
  });

  test('holds the world still when the board opens', () => {
    const { camera, lens, show } = studio();
    show(spot(400));
    const before = camera.toScreen({ x: 400, y: 450 });
    const viewport = (camera.viewport = { ...lens.viewport, height: lens.viewport.height - 80 });
    show(spot(400), { lens: { ...lens, viewport } });
    expect(camera.toScreen({ x: 400, y: 450 })).toEqual(before);
  });
});

test.each([1, 2])(
  'through game %i at 1600 x 900 it shows what matters, with small ships at least 48 px wide',
  (seed) => {
    const match = newMatch(seed);
    const { camera, lens, show } = studio(match.viewFor(null).map);
    const tally = { subjects: 0, moves: 0, scales: new Set(), kinds: new Set() };
    const check = (kind: string, view, interest, mustSee = []) => {
      if (!interest) return;
      const before = camera.aim;
      const others = view.ships.flatMap((ship) => poseOf(view.map, ship) ?? []).map((pose) => around(pose, 20));
      show(interest, { others, phase: view.phase });
      const seen = [...interest.needed, ...mustSee.map((point) => around(point, 20))];
      expect(isInSight(lens, camera.aim, seen, 0), kind).toBe(true);
      expect(BASE_SIZE.small * camera.scale, kind).toBeGreaterThanOrEqual(48);
      tally.subjects++;
      tally.moves += Number(camera.aim.x !== before.x || camera.aim.y !== before.y);
      tally.scales.add(camera.scale);
      tally.kinds.add(kind);
    };

    for (let [decision] = match.waiting; decision; [decision] = match.waiting) {
      let view = match.viewFor(decision.seat);
      const aids = aidsFor(view);
      const choice = botChoice(match, decision, 'cadet');
      const option = decision.options.find(({ id }) => id === choice.option) ?? null;
      const planned = decision.kind === 'plan' && decision.ship ? [decision.ship] : [];
      const situation = {
        aids,
        option,
        planned,
        placements: option?.placements ?? [],
        held: null,
        inspected: null,
        taught: [],
      };
      const dial = planned.flatMap((id) => aids.dials[id]).flatMap(({ pose }) => pose ?? []);
      check(decision.kind, view, interestOf({ ...situation, view, decision, event: null }), dial);
      for (const event of match.choose(choice).events) {
        check(
          event.type,
          view,
          interestOf({ ...situation, view, event }),
          event.type === 'leftTrench' ? [event.to] : [],
        );
        view = viewAfter(view, event);
      }
    }
    const watched = match.viewFor(null);
    check('overview', watched, overviewOf({ view: watched, aids: aidsFor(watched) }));

    expect([...tally.kinds]).toEqual(expect.arrayContaining(['deploy', 'plan', 'attack', 'moved', 'leftTrench']));
    expect(tally.scales.size).toBe(2);
    expect(tally.moves / tally.subjects).toBeLessThan(0.25);
  },
);

test('the smallest phone shows a ship and the ghost of any one dial, with a base of at least 20 pixels', () => {
  const match = newMatch(1);
  while (match.waiting[0].kind !== 'plan') match.choose(botChoice(match, match.waiting[0], 'cadet'));
  const [decision] = match.waiting;
  const view = match.viewFor(decision.seat);
  const aids = aidsFor(view);
  const viewport = { x: 0, y: 52, width: 360, height: 180 };
  const covered = { x: 360, y: 232, width: 0, height: 0 };
  const lens = { viewport, covered, world: view.map, windowScale: 0.8, least: 0.17, isCompact: true };
  const situation = { view, aids, event: null, decision, option: null, placements: [], taught: [] };
  const moves = Object.entries(aids.dials).flatMap(([id, previews]) => previews.map((preview) => ({ id, ...preview })));
  expect(moves.length).toBeGreaterThan(20);
  for (const { id, dial, pose } of moves) {
    const interest = interestOf({ ...situation, planned: [id], inspected: null, held: null, compact: { dial } });
    const { aim } = framingOf(lens, interest, [], false);
    expect(interest.needed).toHaveLength(pose ? 2 : 1);
    expect(isInSight(lens, aim, interest.needed), `${id} ${dial}`).toBe(true);
    expect(aim.scale * BASE_SIZE.small).toBeGreaterThanOrEqual(20);
  }
});
