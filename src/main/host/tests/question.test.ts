import { botChoice } from '@engine/bot-seats';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '../../games/x-wing';
import { scenario } from '../../games/x-wing/testing/scenario';
import { Y_WING, roll } from '../../games/x-wing/testing/shorthand';
import { Screen, openRoom } from '../testing/room';

describe.each(['trench-run', 'dogfight', 'battle-monopoly'])('%s', (id) => {
  it('shows a spectator what a person is asked, unless it is secret or a pick among unseen cards', () => {
    const { table, saved, people } = openRoom(id, [0, 1]);
    const [tv, player] = [[], [people[0].id]].map((seats) => new Screen(table, seats));
    const counts = { shown: 0, withheld: 0 };
    for (
      const { match } = saved;
      match.position.step < 250 && (counts.shown <= 50 || counts.withheld === 0) && !match.result;
    ) {
      table.publish();
      for (const screen of [tv, player]) screen.read();
      const [open] = match.waiting;
      const isWithheld = open.secret || open.kind === 'pickCard';
      if (isWithheld || table.session.automatic) expect(tv.update.question).toBeUndefined();
      else expect(tv.update.question).toEqual({ ...open, id: String(tv.update.step) });
      expect([tv.update.decisions, player.update.question]).toEqual([[], undefined]);
      counts.shown += Number('question' in tv.update);
      counts.withheld += Number(isWithheld === true);
      match.choose(botChoice(match, open, 'cadet'));
    }
    expect(counts.shown).toBeGreaterThan(50);
    expect(counts.withheld).toBeGreaterThan(0);
  });
});

it("keeps Maarek Stele's three cards from spectators", () => {
  const game = scenario()
    .add('Maarek', 'maarekstele', { at: [700, 300, 0] })
    .add('Gold', Y_WING, { at: [890, 300, 180], shields: 0 })
    .deck('rebels', 'damagedengine', 'directhit', 'injuredpilot')
    .fight('Maarek');
  expect(trenchRun.hidden.isDecisionPublic(game.state)).toBe(true);
  game.attack('Gold', roll('crit blank', 'blank'));
  expect(game.options).toContain('deal:directhit');
  expect(trenchRun.hidden.isDecisionPublic(game.state)).toBe(false);
});
