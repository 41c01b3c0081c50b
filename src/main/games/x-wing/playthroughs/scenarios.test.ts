// Seeded whole dogfights and challenges, with all that they store and say.
import type { Chapter, Game } from '@engine/game';
import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { asStored, faultsIn } from '@engine/testing/formats';
import { describe, expect, it } from 'vitest';
import { dogfight, scenarioGame } from '..';
import type { Types } from '../rules/state';
import { CHALLENGE_IDS, challengeSetup } from '../scenarios/challenges';

const NONSENSE = /.{0,40}(undefined|Infinity|NaN).{0,40}/;
const OF_THE_PORT = /.{0,40}(\bport\b|Death Star|Stay on Target).{0,40}/i;
const OF_THE_TRENCH = /.{0,40}(trench|TR-\d).{0,40}/i;

const SETTINGS = [
  { points: 50 },
  { points: 60, rebels: 'howling-swarm', imperials: 'hired-guns', rounds: 4, halfPoints: true },
  { points: 60, rebels: 'ion-net', imperials: 'ion-net', scatter: true },
  { squads: 'random', rounds: 3, scatter: true },
  { points: 70, rebels: 'random-imperials', imperials: 'random-rebels' },
];

function played(game: Game<Types>, setup: unknown, seed: number) {
  const match = new Match({ game, setup, seed });
  const [states, events, said]: [unknown[], unknown[], unknown[]] = [[], [], []];
  const chapters: Chapter<Types>[] = [];
  const kinds = new Set<string>();
  const look = () => {
    const { state, step, events: latest } = asStored(match.position);
    const [decision] = match.waiting;
    const view = game.view(state, decision ? match.seat(decision.seat).side : null);
    states.push(state);
    events.push(...latest);
    chapters.push({ view, events: latest } as Chapter<Types>);
    said.push(
      latest.map(({ text }) => text),
      decision && [
        decision.prompt,
        decision.hint,
        decision.options.map(({ label, detail, warning }) => [label, detail, warning]),
      ],
    );
    if (decision && (!kinds.has(decision.kind) || step % 25 === 0)) {
      // A game that is saved here opens at the same decisions.
      expect(asStored(game.decisions(game.formats.state.parse(state) as typeof state))).toEqual(
        asStored(match.decisions),
      );
      const { ships, dials, aims, cards } = game.aids(view);
      const held = view.ships.flatMap(({ pilot, upgrades, faceUp }) => [
        pilot,
        ...upgrades,
        ...faceUp.map(({ card }) => card),
      ]);
      said.push(
        Object.values(ships),
        Object.values(dials),
        aims,
        held.map((id) => cards[id]),
        game.chronicle.situation(view),
        game.preselect(view, decision),
      );
      kinds.add(decision.kind);
    }
  };
  look();
  const result = playOut(match, { rebels: 'random', imperials: 'random' }, look);
  const story = game.chronicle.story(chapters);
  const faults = [...faultsIn(game.formats.state, states), ...faultsIn(game.formats.event, events)];
  return { faults, kinds, result, story, words: JSON.stringify([said, story]), view: chapters.at(-1)!.view };
}

describe.each([...SETTINGS.keys()])('random dogfight %i', (seed) => {
  let kept: ReturnType<typeof played> | undefined;
  const outcome = () => (kept ??= played(dogfight, dogfight.defaultSetup(2 + (seed % 3), SETTINGS[seed]), seed));

  it('ends, through states and events that can be stored', () => {
    const { result, faults, kinds } = outcome();
    expect(['lastFlying', 'onPoints']).toContain(result.ending);
    expect([...kinds]).toEqual(
      expect.arrayContaining([
        'initiative',
        'edge',
        'deploy',
        'plan',
        ...(SETTINGS[seed]?.scatter ? [] : ['asteroid']),
      ]),
    );
    expect(faults).toEqual([]);
  });

  it('never speaks of a trench or a port, and calls each side by its name', () => {
    const { words, story, view } = outcome();
    expect([NONSENSE, OF_THE_PORT, OF_THE_TRENCH].flatMap((pattern) => words.match(pattern)?.[0] ?? [])).toEqual([]);
    const isMirror = view.factions.rebels !== 'rebels' || view.factions.imperials !== 'imperials';
    const [first, second] = isMirror ? ['Reds', 'Blues'] : ['Rebels', 'Imperials'];
    expect(words).not.toMatch(isMirror ? /Rebels|Imperials/ : /Reds|Blues/);
    expect(story.figures.map(({ label }) => label)).toEqual([
      'Rounds',
      `${first} lost`,
      `${second} lost`,
      'Asteroids struck',
      `${first} scored`,
      `${second} scored`,
    ]);
  });
});

it.each(CHALLENGE_IDS)('a random game of %s can be stored, and speaks only of what is on its table', (id) => {
  const { faults, words, view } = played(scenarioGame, challengeSetup(id), 1);
  const outOfPlace = [NONSENSE, ...(view.map.trench ? [] : [OF_THE_PORT, OF_THE_TRENCH])];
  expect([...faults, ...outOfPlace.flatMap((pattern) => words.match(pattern)?.[0] ?? [])]).toEqual([]);
});
