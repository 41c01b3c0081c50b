// A game looked back on: the damage done, and how the dice fell.
import { luckOf } from '@engine/chronicle';
import type { Chapter } from '@engine/game';
import { sum } from '@engine/statistics';
import { SIDES, otherSide, sideName, type Side } from '@shared/play';
import type { Luck, Story } from '@shared/story';
import type { XWingEvent } from '@shared/x-wing/events';
import { isRunAtPort } from '@shared/x-wing/mission';
import { PORT, type Face, type Pool } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { FACES } from '../rules/combat/dice';
import { scoreOf } from '../rules/objectives';
import type { Types } from '../rules/state';

const COUNTED: { pool: Pool; label: string; faces: Face[] }[] = [
  { pool: 'red', label: 'hits and crits', faces: ['hit', 'crit'] },
  { pool: 'green', label: 'evades', faces: ['evade'] },
];

export function damageIn(event: XWingEvent): number {
  if (event.type === 'shieldsChanged') return Math.max(0, -event.change);
  return event.type === 'cardDealt' ? 1 : 0;
}

function damageDealt(rounds: XWingEvent[][], side: Side): number[] {
  let dealt = 0;
  return rounds.map((events) => {
    for (const event of events) if (event.side === otherSide(side)) dealt += damageIn(event);
    return dealt;
  });
}

/** Rerolls and changes come as other events, so these are the faces as they first fell. */
function facesIn(event: XWingEvent, pool: Pool): Face[] {
  if (event.type === 'diceRolled' && event.pool === pool) return event.attack.dice[pool].map(({ face }) => face);
  return event.type === 'dieRolled' && event.pool === pool ? [event.face] : [];
}

function luckFor(log: XWingEvent[], side: Side): Luck[] {
  return COUNTED.map(({ pool, label, faces }) => {
    const score = (face: Face) => Number(faces.includes(face));
    const rolled = log.flatMap((event) => (event.side === side ? facesIn(event, pool) : []));
    return luckOf(side, label, rolled.map(score), FACES[pool].map(score));
  });
}

/** Only those that the table gives a meaning to. */
function figuresOf(view: View | undefined, log: XWingEvent[]): Story['figures'] {
  if (!view) return [];
  const { round, seats, asteroids, mission } = view;
  const tally = (type: XWingEvent['type'], side?: Side) =>
    log.filter((event) => event.type === type && (!side || event.side === side)).length;
  const shots = log.filter((event) => event.type === 'attackDeclared' && event.attack.target === PORT);
  const bySide = (word: string, valueOf: (side: Side) => number) =>
    SIDES.map((side) => ({ label: `${sideName(side, seats)} ${word}`, value: valueOf(side) }));
  const struck = sum(log.map((event) => (event.type === 'struckAsteroids' ? event.asteroids.length : 0)));
  return [
    { label: 'Rounds', value: round },
    ...(isRunAtPort(view) ? [{ label: 'Shots at the port', value: shots.length }] : []),
    ...bySide('lost', (side) => tally('destroyed', side)),
    ...(mission.objectives.some(({ type }) => type === 'leave')
      ? [{ label: 'Got away', value: tally('escaped') }]
      : []),
    ...(asteroids.length > 0 ? [{ label: 'Asteroids struck', value: struck }] : []),
    ...(mission.scoring ? bySide('scored', (side) => scoreOf(view, side)) : []),
  ];
}

export function storyOf(chapters: Chapter<Types>[]): Story {
  const rounds = chapters.map(({ events }) => events);
  const log = rounds.flat();
  const view = chapters.at(-1)?.view;
  return {
    chart: {
      title: 'Damage dealt so far: enemy shields lost plus damage cards',
      isMoney: false,
      series: SIDES.map((side) => ({
        label: sideName(side, view?.seats ?? []),
        side,
        values: damageDealt(rounds, side),
      })),
    },
    luck: SIDES.flatMap((side) => luckFor(log, side)),
    figures: figuresOf(view, log),
  };
}
