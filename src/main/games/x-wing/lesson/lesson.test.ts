import { beatsOf, diceOf } from '@engine/lesson';
import { Match } from '@engine/match';
import { expect, it } from 'vitest';
import { lessonFor } from '../../registry';
import { TURRET } from './pages';

/** Plays the lesson through the rules, and gives the table as each page finds it and the events that follow the page. */
function played() {
  const lesson = lessonFor('trench-run');
  const match = new Match(
    { ...lesson, seed: 0 },
    { step: 0, choice: null, ...lesson.opening(diceOf(beatsOf(lesson))) },
  );
  const pages = lesson.pages.map(({ title, pointers = [], moves = [] }) => {
    const view = match.game.view(match.position.state, 'rebels');
    const { waiting } = match;
    const events = moves.flatMap(({ seat, option, payload }) => {
      const decision = match.waiting.find((open) => open.seat === seat).id;
      return match.choose({ seat, decision, option, ...(payload && { payload }) }).events;
    });
    const piece = (id) => [...view.ships, ...view.turrets].find((each) => each.id === id);
    return [title, { view, waiting, events, pointers, piece }];
  });
  return Object.fromEntries(pages);
}

const pages = played();
const event = (fields) => expect.objectContaining(fields);

it('stresses Luke with a red move, which costs his action, and clears it with a green one', () => {
  const { events } = pages['No going back'];
  expect(events).toContainEqual(event({ type: 'moved', ship: 'luke', bearing: 'k-turn', difficulty: 'red' }));
  expect(events).not.toContainEqual(event({ type: 'actionTaken', ship: 'luke' }));
  expect(pages['Stress'].piece('luke').tokens.stress).toBe(1);
  expect(pages['Shake it off'].waiting[0].barred).toContainEqual(event({ dial: 'k-turn-4', rule: 'XW-10' }));
  expect(pages['Shake it off'].events).toContainEqual(event({ type: 'moved', ship: 'luke', difficulty: 'green' }));
  expect(pages['Take an action'].piece('luke').tokens.stress).toBe(0);
  expect(pages['Take an action'].waiting).toEqual([event({ kind: 'action', ship: 'luke' })]);
});

it('has a turret on the surface fire one die at Luke, who dodges', () => {
  const { attack } = pages['Turbolasers'].events.find(({ type }) => type === 'attackResolved');
  expect(attack).toMatchObject({ attacker: TURRET, target: 'luke', dice: { red: [{ face: 'hit' }] } });
  expect(pages['Reinforcements'].piece('luke').shields).toBe(2);
});

it('brings Vader on in round 2', () => {
  expect(pages['Turbolasers'].piece('vader').area).toBe('reserve');
  expect(pages['Turbolasers'].events).toContainEqual(event({ type: 'deployed', ship: 'vader' }));
  expect(pages['Reinforcements'].view.round).toBe(2);
});

it('rings only pieces that are on the table', () => {
  for (const { pointers, piece } of Object.values(pages))
    for (const { id } of pointers.filter(({ at }) => at === 'ship')) expect(piece(id).area).toMatch(/surface|trench/);
});
