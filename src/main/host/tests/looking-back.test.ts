import type { Request } from '@shared/protocol/messages';
import { describe, expect, it } from 'vitest';
import { gameById } from '../../games/registry';
import { GAMES, TRENCH, concede, table, toRound } from '../../transport/testing/tables';

describe.each(GAMES)('%s', (game) => {
  it('recaps the house rules, and the log since the previous round began', async () => {
    const setup = gameById(game).defaultSetup(4, game === TRENCH ? { hardTurrets: true } : { freeParkingPot: true });
    const desk = await table(game, 'Ann', null, { setup } as Request<'newGame'>);
    for (const round of [1, 2, 5]) {
      await toRound(desk, round);
      const log = desk.store.log(1);
      const starts = log.flatMap(({ type }, place) => (type === 'roundBegan' ? place : []));
      const { story, houseRules } = await desk.request('recap', {});
      expect(story).toEqual(log.slice(starts.at(-2) ?? 0));
      expect(JSON.stringify(houseRules)).toMatch(game === TRENCH ? /turret/i : /parking/i);
    }
  });

  it.each([1, 4])(
    "tells the story of a game conceded in round %i, with a point for each round's end",
    async (round) => {
      const desk = await table(game, 'Ann', null);
      await toRound(desk, round);
      const { view } = await concede(desk, 'rebels');
      const story = await desk.request('story', {});
      expect(story.chart.series).toHaveLength(game === TRENCH ? 2 : 4);
      for (const { values } of story.chart.series) expect(values).toHaveLength(view.round + 1);
      expect(story.figures).toContainEqual({ label: 'Rounds', value: view.round });
      if (round > 1) expect(story.luck.some(({ dice, expected }) => dice > 0 && expected > 0)).toBe(true);
      await desk.show('openReplay', { id: 1 });
      expect(await desk.request('story', {})).toEqual(story);
    },
  );
});
