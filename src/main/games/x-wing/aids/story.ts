// A game looked back on: the damage done, and how the dice fell.
import { luckOf } from '@engine/chronicle';
import type { Chapter } from '@engine/game';
import { SIDES, otherSide, type Side } from '@shared/play';
import type { Luck, Series, Story } from '@shared/story';
import type { XWingEvent } from '@shared/x-wing/events';
import { PORT, type Face, type Pool } from '@shared/x-wing/table';
import { capitalised } from '@shared/words';
import { FACES } from '../rules/combat/dice';
import type { Types } from '../rules/state';

const COUNTED: { pool: Pool; label: string; faces: Face[] }[] = [
  { pool: 'red', label: 'hits and crits', faces: ['hit', 'crit'] },
  { pool: 'green', label: 'evades', faces: ['evade'] },
];

function damageIn(event: XWingEvent): number {
  if (event.type === 'shieldsChanged') return Math.max(0, -event.change);
  return event.type === 'cardDealt' ? 1 : 0;
}

function damageDealt(rounds: XWingEvent[][], side: Side): Series {
  let dealt = 0;
  const values = rounds.map((events) => {
    for (const event of events) if (event.side === otherSide(side)) dealt += damageIn(event);
    return dealt;
  });
  return { label: capitalised(side), side, values };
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

export function storyOf(chapters: Chapter<Types>[]): Story {
  const rounds = chapters.map(({ events }) => events);
  const log = rounds.flat();
  const lost = (side: Side) => log.filter((event) => event.type === 'destroyed' && event.side === side).length;
  const shots = log.filter((event) => event.type === 'attackDeclared' && event.attack.target === PORT);
  return {
    chart: {
      title: 'Damage dealt so far: enemy shields lost plus damage cards',
      isMoney: false,
      series: SIDES.map((side) => damageDealt(rounds, side)),
    },
    luck: SIDES.flatMap((side) => luckFor(log, side)),
    figures: [
      { label: 'Rounds', value: chapters.at(-1)?.view.round ?? 0 },
      { label: 'Shots at the port', value: shots.length },
      { label: 'Rebels lost', value: lost('rebels') },
      { label: 'Imperials lost', value: lost('imperials') },
    ],
  };
}
