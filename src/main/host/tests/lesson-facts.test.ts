// What each page says, against the table as that page finds it.
import type { Aids as BoardAids } from '@shared/battle-monopoly/aids';
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import type { View as Board } from '@shared/battle-monopoly/view';
import type { Update } from '@shared/protocol/table';
import { totalOf } from '@shared/parts';
import type { Aids } from '@shared/x-wing/aids';
import type { XWingDecision } from '@shared/x-wing/decision';
import type { View } from '@shared/x-wing/view';
import { expect, it } from 'vitest';
import { Learner } from '../../transport/testing/lessons';

async function open<Shown>(game: string) {
  const learner = await new Learner(game).start();
  return {
    /** Checks that the page says these words, so that neither they nor the facts can change alone. */
    async page(title: string, ...words: string[]) {
      const shown = await learner.reach<Shown>(title);
      for (const said of words) expect(learner.page.text).toContain(said);
      return shown;
    },
    log: () => learner.desk.updates.flatMap(({ events }) => events.map(({ text }) => text)).join(' '),
  };
}

it('tells the truth about the Trench Run', async () => {
  type Shown = Update<View, Aids, XWingDecision>;
  const { page, log } = await open<Shown>('trench-run');
  const ship = ({ view }: Shown, id = 'luke') => view.ships.find((each) => each.id === id)!;
  const shot = ({ decisions }: Shown) => {
    const { range, parts } = decisions[0]!.options[0]!.shot!;
    return [range, totalOf(parts.red), totalOf(parts.green)];
  };
  const faces = ({ view }: Shown) => view.attack!.dice.red.map(({ face }) => face);

  expect((await page('No going back', 'skill 6', 'has 8')).view.ships.map(({ skill }) => skill)).toEqual([8, 9, 6]);
  expect(shot(await page('Arc and range', 'at range 2'))[0]).toBe(2);
  expect(shot(await page('Open fire', '3 red', '3 green'))).toEqual([2, 3, 3]);
  const rolled = await page('Spend your focus', 'Two hits and a focus', '3 hull and no shields');
  expect(faces(rolled)).toEqual(['hit', 'focus', 'hit']);
  expect(ship(rolled, 'backstabber')).toMatchObject({ hull: 3, shields: 0 });
  const over = await page('Into the trench', 'he is gone', 'zone 3');
  expect(ship(over, 'backstabber').area).toBe('destroyed');
  expect(over.aids.dials.luke!.find(({ dial }) => dial === 'enter')!.enters).toBe(3);
  const inside = await page('Change lanes', 'missed', 'Turning left now would hit the wall');
  expect(inside.aids.dials.luke!.find(({ dial }) => dial === 'left')!.fatal).toBe(true);
  expect(log()).toContain('The shot missed Luke');
  const chased = await page('Hold your nerve', 'Zone 4, middle lane', 'three dice');
  expect(ship(chased)).toMatchObject({ slot: { zone: 4, lane: 'middle' }, tokens: { stayOnTarget: 1 } });
  const hunted = await page('Vader is behind you');
  expect(ship(hunted, 'vader').slot).toEqual(ship(hunted).slot);
  expect(hunted.aids.ships.luke!.portOdds!.dice).toBe(3);
  expect(ship(await page('Ejected!', 'two shields and a damage card', 'where the ghost was'))).toMatchObject({
    pose: hunted.aids.ships.luke!.landing!.pose,
    shields: 0,
    faceDown: 1,
    tokens: { stayOnTarget: 0 },
  });
  expect((await page('Dive back in', 'round 7')).aids.ships.luke!.portRound).toBe(7);
  expect(shot(await page('Turn the tables', 'range 1', '4 dice'))).toEqual([1, 4, 3]);
  expect(ship(await page('All clear', 'Vader is out'), 'vader').area).toBe('surface');
  expect(shot(await page('Take the shot', 'two tokens', '3 defence dice')).slice(1)).toEqual([3, 3]);
  expect(faces(await page('Use the Force', 'No critical hit yet'))).toEqual(['hit', 'focus', 'hit']);
  expect((await page('Great shot!', 'Two evades')).result!.winner).toBe('rebels');
  expect(log()).toContain('The exhaust port rolled evade, blank, evade');
});

it('tells the truth about Battle Monopoly', async () => {
  type Shown = Update<Board, BoardAids, MonopolyDecision>;
  const { page, log } = await open<Shown>('battle-monopoly');
  const lukes = ({ view }: Shown) => view.deeds.flatMap(({ owner }, space) => (owner === 'luke' ? space : []));
  const option = ({ decisions }: Shown) => decisions[0]!.options[0]!;
  const bonuses = (shown: Shown) => option(shown).contenders!.map(({ parts }) => totalOf(parts));

  expect(lukes(await page('Three kinds of space', 'three lots'))).toEqual([11, 14, 26]);
  expect(option(await page('Read the deed', '$200', 'half'))).toMatchObject({ space: 25, cash: -100 });
  await page('Go pays well', '$500');
  expect(log()).toContain('Vader collected $500 for landing exactly on Go');
  expect((await page('One die or two')).decisions[0]!.barred.map(({ id }) => id)).toContain('roll:1');
  await page('Rent, and sides', 'pays double', '$50');
  expect(log()).toContain('Luke paid Vader $50 in rent at Star Destroyer (Luke pays double there)');
  await page('An Adventure', 'Imperial Spy', 'plus 3');
  expect(bonuses(await page('Fight back', 'ATT of 4'))).toEqual([4, 3]);
  expect((await page('You won, 8 to 5', '3 experience')).view.players[0]!.experience).toBe(3);
  expect(log()).toContain('Luke 8, Imperial Spy 5');
  const whole = await page('Build a fleet', 'Tatooine is yours', '$100 each');
  expect([lukes(whole), option(whole).cash]).toEqual([[11, 13, 14, 25], -100]);
  expect(option(await page('Slow going', 'only one die')).id).toBe('roll:1');
  await page('Face Vader', 'passed Go', 'rent-free');
  expect(log()).toContain('$300 for passing Go. Luke pays no rent at Swamp');
  await page('Name your prize', '10 to 7');
  expect(log()).toContain('Luke 10, Vader 7');
  const { view } = await page('The Swamp is yours', 'Your 9', 'his 6 cost you two');
  expect(log()).toContain('Luke scored 9 and destroyed 1 fighter. Vader scored 6 and destroyed 2 fighters');
  expect(view.deeds[1]!.owner).toBe('luke');
  const { deeds } = (await page('Know when to stop', 'four remaining fighters')).view;
  expect([11, 13, 14].map((space) => deeds[space]!.fighters)).toEqual([1, 1, 2]);
  expect((await page('You win!', '$180')).result!.seats).toEqual(['luke']);
  expect(log()).toContain("Vader paid Luke $180 in rent at Jabba's Palace");
});
