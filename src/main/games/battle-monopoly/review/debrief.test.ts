import type { ChanceAt } from '@engine/reviewing';
import { LOTS } from '@shared/battle-monopoly/board';
import { expect, it } from 'vitest';
import { propose } from '../testing/dealings';
import { fleet, scenario, type Scenario } from '../testing/scenario';
import { debrief } from './debrief';

/** Each of `moves` is a step. Every sentence is taken out, so that only fields can be read. */
function debriefOf(game: Scenario, moves: ((game: Scenario) => unknown)[], chanceAt: ChanceAt = () => 0.5) {
  const steps = [() => undefined, ...moves].map((move, step) => {
    const known = game.events.length;
    move(game);
    const { state } = game;
    const events = game.events.slice(known).map((event) => ({ ...event, text: '' }));
    return { step, round: game.table.round, choice: null, isAutomatic: false, events, state: () => state };
  });
  return (seat: string) => {
    const { figures, highlights } = debrief(steps, chanceAt)([seat]);
    return Object.fromEntries([
      ...figures.map(({ id, value }) => [id, value]),
      ...highlights.map(({ kind, step, text }) => [kind, `${step}: ${text}`]),
    ]);
  };
}

it('finds the purchase that paid best and the dearest rent, and counts no other payment as rent', () => {
  const of = debriefOf(scenario({ luke: { owns: [3] }, vader: { owns: [6] } }, { settings: { adventures: false } }), [
    (game) => game.landOn(39),
    (game) => game.choose('buy').end(),
    (game) => game.landOn(39).end(),
    (game) =>
      propose(game, 'vader', { cash: 300 }, { properties: [6] })
        .choose('accept')
        .pass(),
    (game) => game.landOn(3),
  ]);
  // Vader pays double on Dagobah, so $8.
  expect(of('luke')).toMatchObject({ rentCollected: 58, rentPaid: 0 });
  expect(of('luke').bestDeal).toBe('2: In round 1 Luke bought Imperial Palace for $400, and it earned $50 in rent.');
  expect(of('luke').costliestRent).toBeUndefined();
  expect(of('vader')).toMatchObject({
    rentPaid: 58,
    costliestRent: '3: In round 1 Vader paid Luke $50 at Imperial Palace.',
  });
});

it('prefers the trade that added most to a chance', () => {
  const of = debriefOf(
    scenario({ luke: {}, vader: { owns: [1, 3] } }),
    [1, 3].map((space) => (game) => propose(game, 'vader', { cash: 10 }, { properties: [space] }).choose('accept')),
    (step) => [0.4, 0.42, 0.6][step]!,
  );
  expect(of('luke').bestDeal).toBe(
    "2: In round 1 Luke got Yoda's Hut from Vader for $10, and went from a chance of 42% to 60%.",
  );
});

it('counts the rent that could not be paid', () => {
  const of = debriefOf(scenario({ luke: { cash: 5 }, vader: { owns: fleet(LOTS.endor, [4, 4, 4]) } }), [
    (game) => game.landOn(31),
    (game) => game.choose('bankrupt'),
  ]);
  expect(of('luke').costliestRent).toMatch(/^2: In round 1 Luke owed Vader \$[\d,]+ at Forest, and went bankrupt\.$/);
  expect(of('luke').rentPaid).toBe(0);
});
