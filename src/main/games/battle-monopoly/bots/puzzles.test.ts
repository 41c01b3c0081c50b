// Positions with one right answer, which only playing the move out by the rules will find.
import { AT, LOTS } from '@shared/battle-monopoly/board';
import { expect, it } from 'vitest';
import { battleMonopoly } from '..';
import { judge } from '../../../search';
import { propose } from '../testing/dealings';
import { fleet, scenario } from '../testing/scenario';
import { lots } from './testing/haggling';
import { briefingIn, moveAmong, playingAs, reasonIn } from './testing/play';

const { pickIn, play } = playingAs('ace');
const LAST_ROUND = { round: 50, settings: { roundLimit: 50, actions: false } };

it('refuses the trade that loses a region, though it pays three times the price', () => {
  const game = scenario({ luke: { owns: [6, 8] }, vader: { owns: [9, 31, 39] } });
  propose(game, 'vader', { cash: 360 }, lots(9));
  expect(pickIn(game)).toBe('decline');
  expect(reasonIn(game)).toBe('It would give Luke all of Hoth too cheaply.');

  const { better, difference } = judge(battleMonopoly, briefingIn(game), { option: 'accept' }, 300)!;
  expect(better.option).toBe('decline');
  expect(difference).toBeGreaterThan(0.1);
});

it('refuses a swap of regions when the other player would build first and raid the lot back', () => {
  const game = scenario({ luke: { owns: [9, 16, 18] }, vader: { cash: 900, owns: [6, 8, 19] } });
  expect(pickIn(propose(game, 'vader', lots(9), lots(19)))).toBe('decline');
  expect(reasonIn(game)).toBe('It looks fair, but not after what Luke could do with it in this very turn.');
  expect(moveAmong(['luke'], 'ace', game).option).toBe('explain-refusal');
});

it('jumps to the lot that completes a fleet’s base', () => {
  const game = scenario({ luke: { space: 20, owns: [6, 8] }, vader: { owns: [31, 39] } }).roll([6, 6]);
  expect(pickIn(game)).toBe('jump:9');
});

it('picks the card that pays more, by this game’s salary and figures', () => {
  const picked = (salary: number) => {
    const figures = { cards: { 'RC-4': { collect: 600 } } };
    const game = scenario(
      { luke: {}, vader: { cash: 2100 } },
      { round: 50, figures, settings: { roundLimit: 50, salary } },
    );
    return pickIn(game.stack('RC-4', 'RC-1').landOn(17));
  };
  expect([picked(300), picked(500)]).toEqual(['card:RC-4', 'card:RC-1']);
});

it('raids in the last turn when only that can win', () => {
  const game = scenario(
    { vader: { cash: 1000, owns: [39] }, luke: { cash: 300, owns: fleet(LOTS.hoth, [4, 4, 4]) } },
    LAST_ROUND,
  );
  game.pass().standOn(AT.freeParking);
  expect(pickIn(game)).toBe('battle:hoth:39');
});

it('does not risk a won game on a raid in the last turn', () => {
  // The raid would gain on the only enemy that it can reach, and drop Luke behind the other.
  const game = scenario(
    {
      vader: { cash: 100, owns: [39] },
      boba: { cash: 1210, lostTurns: 1 },
      luke: { cash: 300, owns: fleet(LOTS.hoth, [4, 4, 4]) },
    },
    LAST_ROUND,
  );
  game.pass().standOn(AT.freeParking);
  expect(pickIn(game)).toBe('end');
});

it('mortgages a deed that an enemy fleet is about to raid', () => {
  const game = scenario({
    vader: { cash: 3000, owns: [39] },
    luke: { cash: 300, owns: fleet(LOTS.tatooine, [2, 2, 2]) },
  });
  game.standOn(AT.freeParking);
  expect(reasonIn(game)).toBe(
    'An enemy fleet could raid Imperial Palace, and a mortgage puts $200 of it out of reach.',
  );
  expect(play(game).deed(39).isMortgaged).toBe(true);
});
