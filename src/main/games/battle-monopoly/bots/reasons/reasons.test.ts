import { AT, LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '../..';
import { hothAgainstEndor } from '../../testing/battles';
import { fleet, lukeWith, scenario, type PlayerSpec, type Scenario } from '../../testing/scenario';
import { briefingIn } from '../testing/play';
import { whyRoll } from './moves';

function adviceIn(game: Scenario) {
  const { option, label, reason } = battleMonopoly.bots.ace.advise(briefingIn(game));
  return `${label ?? game.option(option)!.label}: ${reason}`;
}

describe('the reason for a defence', () => {
  const attacked = (luke: PlayerSpec, boba: PlayerSpec = {}) =>
    adviceIn(
      scenario({ boba: { owns: [11], ...boba }, luke: { space: 13, ...luke } })
        .landOn(11)
        .choose('attack:luke'),
    );

  // Boba leads Luke's ATT by 2 and his DEF by 4, before Luke's gains.
  it('compares the two ways when the chosen one is safer', () => {
    expect(attacked({ attackGain: 2 })).toBe(
      'Defend aggressively: ATT is the safer way: 58% safe against 8% with DEF, and a win with ATT costs Boba a turn.',
    );
    expect(attacked({ defenseGain: 5 })).toBe('Defend: DEF is the safer way: 72% safe against 28% with ATT.');
  });

  it('says what outweighs the safer way', () => {
    const owns = { ...fleet(LOTS.yavin, [4, 4, 4]), ...fleet(LOTS.endor, [4, 4, 4]) };
    // It is a close call, which a search may make either way, so this asks for the words of the first hunch.
    const game = scenario({ boba: { owns: [11] }, luke: { space: 13, attackGain: 2, owns } });
    const [first] = battleMonopoly.model.study(briefingIn(game.landOn(11).choose('attack:luke')), 0).candidates;
    expect(`${game.option(first.option)!.label}: ${first.explain().reason}`).toBe(
      'Defend: DEF is riskier (8% safe against 58%), but a win with ATT lets Boba sit out a turn of dear rents.',
    );
  });

  it('does not pretend that a hopeless defence can win', () => {
    expect(attacked({}, { attackGain: 9 })).toMatch(/: You lose whichever way you defend\.$/);
  });

  it('takes no extra risk to spare an ally who attacks it', () => {
    const game = scenario({ han: { owns: [11] }, luke: { space: 13, attackGain: 2, defenseGain: 2 }, vader: {} });
    expect(adviceIn(game.landOn(11).choose('attack:luke'))).toBe(
      'Defend aggressively: ATT is the safer way: 72% safe against 42% with DEF.',
    );
  });
});

describe('the reason in a battle', () => {
  const answer = (attackers, defenders) => adviceIn(hothAgainstEndor(attackers, defenders));

  it('says why a better chance to hold is worth taking, or is not', () => {
    expect(answer([2, 2, 2], [2, 3, 3])).toBe(
      'Call support: Support lifts your chance to hold from 19% to 100%, which is worth staking your other lots here.',
    );
    expect(answer([4, 4, 4], [1, 1, 2])).toMatch(
      /^Defend alone: Support lifts .+, but that is not worth risking all your lots/,
    );
    expect(answer([4, 4, 4], [0, 0, 1])).toBe(
      'Defend alone: Support would risk all your lots and units here, for no better chance to hold.',
    );
  });
});

describe('the reason for a move', () => {
  it('gives the exact rent, and the chance that the board shows', () => {
    const game = scenario({
      luke: { space: 12, owns: [12] },
      vader: { owns: { 18: { fighters: 2, areMercs: true } } },
    });
    expect(adviceIn(game)).toBe(
      'Roll two dice: Nothing is worth doing first. The dearest landing is Massassi Temple: $200, 14% likely.',
    );
    // Double 3 would be a third double, which leaves four ways to roll 6.
    expect(adviceIn(game.edit(({ table }) => (table.turn!.doubles = 2)))).toMatch(/11% likely\.$/);
  });

  it('says that a step is forced', () => {
    const game = lukeWith({ space: AT.goToJail - 1, isCrackedDown: true, cash: 0 });
    expect(adviceIn(game)).toBe('Step to Go To Jail: You can only step: that space sends you to Jail.');
  });
});

describe('a charge that a reason states', () => {
  const DOCKING_TAX = 4;
  // The lot before it is owned, so that there is nothing to buy first.
  const stepping = (space: number) => ({ space: space - 1, isCrackedDown: true, owns: [space - 1, AT.xWing] });
  const paidOn = (game: Scenario) => game.eventsOf('paid').map(({ amount }) => amount);

  it('is the Bounty for anyone but Boba', () => {
    const vader = scenario({ vader: stepping(AT.bounty), luke: {} }, { settings: { bounty: 75 } });
    expect(adviceIn(vader)).toMatch(/: Bounty costs \$75\.$/);
    expect(paidOn(vader.choose('step'))).toEqual([75]);

    const boba = scenario({ boba: stepping(AT.bounty), luke: {} });
    expect(adviceIn(boba)).toMatch(/: Bounty costs you nothing\.$/);
    expect(paidOn(boba.choose('step'))).toEqual([]);
    expect(adviceIn(scenario({ boba: { space: 33 }, luke: {} }))).toMatch(/No space in reach charges you anything/);
  });

  it.each([
    ['Docking Pass', { held: [{ card: 'RA-12', as: 'dockingPass' }] }],
    ['Hand Computer', { items: ['RA-45'] }],
  ])('is no Docking Tax with a %s', (title, card) => {
    const luke = (more) => lukeWith({ owns: [AT.xWing], ...more }, { settings: { dockingTax: 80 } });
    expect(adviceIn(luke({}))).toMatch(/The dearest landing is Docking Tax: \$80,/);
    expect(adviceIn(luke(card))).toMatch(/No space in reach charges you anything/);
    expect(adviceIn(luke({ ...stepping(DOCKING_TAX), ...card }))).toContain(
      `your ${title} would cancel the Docking Tax`,
    );
  });

  it("is a utility's rent for the roll that reaches it", () => {
    const game = scenario({ chewie: { space: AT.moistureFarm - 2 }, vader: { owns: [AT.moistureFarm] } });
    expect(adviceIn(game)).toMatch(/The dearest landing is Moisture Farm: \$8,/);
    expect(paidOn(game.roll([1, 1]))).toEqual([8]);
  });

  it('leaves a third double, which goes to Jail, out of an average', () => {
    // Only double 6 reaches the Throne Room from the Falcon.
    const game = scenario({ luke: { space: AT.falcon }, vader: { owns: fleet(LOTS.deathStar, [0, 4, 0]) } });
    const reason = () => {
      const { view, decision } = game;
      return whyRoll({ view, decision, me: game.player('luke') }, game.option('roll:1'));
    };
    expect(reason()).toMatch(/^The average charge is about \$0 with one die/);
    game.edit(({ table }) => (table.turn!.doubles = 2));
    expect(reason()).toBe('A third double means Jail, and one die cannot come up doubles.');
  });
});

it('names the partner in an offer', () => {
  expect(adviceIn(scenario({ luke: { owns: [16, 18] }, han: { owns: [19] }, vader: {} }))).toBe(
    "Offer Han a trade: $200 for Han's stake in Yavin 4 would complete the region, so that you can build.",
  );
});
