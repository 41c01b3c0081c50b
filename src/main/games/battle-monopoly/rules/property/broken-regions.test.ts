import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { exchange, onEndor, onHoth, readyToAttack } from '../../testing/battles';
import { propose } from '../../testing/dealings';
import { fleet, scenario } from '../../testing/scenario';

const HOTH_AND_DAGOBAH = { ...fleet(LOTS.hoth, [1, 2, 2]), ...fleet(LOTS.dagobah, [0, 0]) };

/** Luke has just lost Echo Base without support, and Boba may redirect. */
function afterLosingEchoBase(owns = HOTH_AND_DAGOBAH, settings = {}) {
  const game = readyToAttack({ boba: onEndor(4, 4, 4), luke: { owns } }, { settings, isBlackMarketOpen: true });
  exchange(game.choose('battle:endor:6'), 'decline', [1, 2], [1, 1]);
  return game;
}

const buyFromBoba = (game, space) => propose(game, 'boba', { cash: 1 }, { properties: [space] }).choose('accept');

describe('a broken region', () => {
  it('BM-51, BR-65: bars buying units there, and nowhere else', () => {
    const game = afterLosingEchoBase().choose('decline');
    expect(game.reason('hireMerc:8')).toBe('Hoth is broken until you regain Echo Base.');
    expect(game.options.filter((id) => /^(build|hire)/.test(id))).toEqual(['buildFighter:1', 'buildFighter:3']);
  });

  it('BR-65: bars buying them everywhere with boardWideBuildBan', () => {
    const game = afterLosingEchoBase(HOTH_AND_DAGOBAH, { boardWideBuildBan: true }).choose('decline');
    expect(game.reason('buildFighter:1')).toBe('Hoth is broken until you regain Echo Base.');
  });

  it.each([
    [false, 'building or support there'],
    [true, 'building anywhere and no support there'],
  ])('is described truly beforehand, in the log and on the sheet, with boardWideBuildBan %s', (ban, cost) => {
    const settings = { boardWideBuildBan: ban };
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke: onHoth(1, 2, 2) }, { settings });
    expect(game.choose('battle:endor:6').option('decline').detail).toContain(cost);
    exchange(game, 'decline', [1, 2], [1, 1]);
    expect(game.log.join(' ')).toContain(cost);
    expect(game.aids.sheets.luke.conditions).toEqual([{ label: 'Hoth broken', text: expect.stringContaining(cost) }]);
  });

  it('BM-51, BR-65: bars support there at once, though the units left still defend', () => {
    const game = afterLosingEchoBase();
    expect(exchange(game, 'redirect:8', [1, 1], [1, 1])).toEqual([2, 4]);
  });

  it('BR-65: follows from losing a lot of mercs too', () => {
    const game = afterLosingEchoBase(fleet([6, 8], [1, 1], { areMercs: true })).choose('decline');
    expect(game.reason('hireMerc:8')).toMatch(/broken/);
  });

  it('BR-65: its units still earn rent and attack, as regulars', () => {
    const game = afterLosingEchoBase().choose('decline').standOn(20);
    exchange(game.choose('battle:hoth:31'), 'decline', [1, 1], [1, 1]);
    expect(game.cash('luke')).toBe(1500);
    game.choose('decline').stack('RA-37').landOn(9);
    expect(game.cash('luke')).toBe(1600);
  });

  it('BM-51, BR-65: mends only when every lost lot is regained', () => {
    const luke = { lostLots: [6, 8], owns: fleet([9], [2]) };
    const game = scenario({ luke, boba: { owns: [6, 8] } }, { isBlackMarketOpen: true });
    expect(buyFromBoba(game, 6).reason('hireMerc:6')).toMatch(/broken/);
    expect(buyFromBoba(game, 8).options).toContain('buildFighter:6');
  });

  it('BR-65: counts a second lot lost while units remain', () => {
    const game = afterLosingEchoBase();
    exchange(game, 'redirect:8', [3, 3], [1, 1]);
    expect(game.choose('decline').reason('hireMerc:9')).toMatch(/Echo Base and Frozen Plains/);
  });

  it('BR-65: can call support again once mended', () => {
    const luke = { lostLots: [6], owns: fleet([8, 9], [2, 2]) };
    const game = scenario({ luke, boba: { owns: { 6: {}, ...onEndor(4, 4, 4).owns } } });
    buyFromBoba(game, 6).pass().standOn(20).choose('battle:endor:8');
    expect(game.decision.kind).toBe('support');
  });

  it('BR-65: is forgotten once he owns none of it, and the board-wide ban with it', () => {
    const game = afterLosingEchoBase(HOTH_AND_DAGOBAH, { boardWideBuildBan: true });
    exchange(game, 'redirect:8', [3, 3], [1, 1]);
    exchange(game, 'redirect:9', [3, 3], [1, 1]);
    expect(game.player('luke').lostLots).toEqual([]);
    expect(game.options).toContain('buildFighter:1');
  });
});

describe('nothing breaks', () => {
  it('BM-51, BR-65: when he has no units on another lot there', () => {
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke: onHoth(1, 0, 0) }, { isBlackMarketOpen: true });
    exchange(game, 'battle:endor:6', [1, 2], [1, 1]);
    expect(game.choose('decline').options).toContain('hireMerc:8');
  });

  it.each([12, 15])('BR-65: when he loses %i, a utility or starship', (target) => {
    const luke = { owns: { ...fleet(LOTS.tatooine, [1, 1, 1]), [target]: {} } };
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke });
    exchange(game, `battle:endor:${target}`, [1, 2], [1]);
    expect(game.options).toContain('buildFighter:11');
  });
});
