// The recap and the story, both read from what was stored.
import type { Chapter } from '@engine/game';
import type { Recap } from '@shared/campaigns';
import { timeOfDay } from '@shared/clock';
import type { GameEvent } from '@shared/play';
import type { Story } from '@shared/story';
import type { Branch } from '../storage/branch';
import { notedTime } from './timekeeper';

const isNewRound = ({ type }: GameEvent) => type === 'roundBegan';

export function recapOf(branch: Branch): Recap {
  const { game } = branch.origin;
  let log = branch.recentLog(branch.steps.info(branch.head));
  while (log.from > 0 && log.events.filter(isNewRound).length < 2) log = branch.log(branch.head, log.from - 1);
  const starts = log.events.flatMap((event, place) => (isNewRound(event) ? place : []));
  const story = log.events.slice(starts.at(-2) ?? 0);
  const { houseRules, effects } = game.chronicle.situation(game.view(branch.stateAt(branch.head), null));
  const time = notedTime(branch);
  const finish =
    time === null
      ? []
      : [{ label: `We stop at ${timeOfDay(time)}`, text: 'The game ends with the round that is being played then.' }];
  return { houseRules: [...finish, ...houseRules], effects, story };
}

export function storyOf(branch: Branch): Story {
  const { game } = branch.origin;
  const path = branch.path();
  const viewAt = (id: number) => game.view(branch.stateAt(id), null);
  const rounds: GameEvent[][] = [];
  for (const event of branch.log().events) {
    if (isNewRound(event) || rounds.length === 0) rounds.push([]);
    rounds.at(-1)?.push(event);
  }
  const endOf = (round: number) => path.find((link) => link.round > round)?.id ?? branch.head;
  const opening: Chapter = { view: viewAt(path[0]?.id ?? branch.head), events: [] };
  return game.chronicle.story([
    opening,
    ...rounds.map((events, index) => ({ view: viewAt(endOf(index + 1)), events })),
  ]);
}
