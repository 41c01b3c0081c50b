import { defaultSetup } from '@shared/battle-monopoly/setup';
import { NO_GOODS } from '@shared/battle-monopoly/table';
import { describe, expect, it } from 'vitest';
import { Desk, firstChoice, gameRequest, refusal } from '../../transport/testing/desk';
import { thinkAbout } from '../bots';

const ANN = { type: 'person', name: 'Ann' };
const BOB = { type: 'person', name: 'Bob' };
const COMPUTER = { type: 'computer', level: 'random' };
const HOLDERS = { luke: ANN, vader: ANN, han: BOB, boba: COMPUTER };

async function start(holders = HOLDERS) {
  const desk = new Desk();
  // The computer buys what it can, and otherwise plays on.
  desk.think = async ({ decision }) => ({ option: decision.options[0].id });
  await desk.show('newGame', { game: 'battle-monopoly', setup: defaultSetup(), seed: 1, holders });
  return desk;
}

describe('one person on both sides', () => {
  it('may play Battle Monopoly, with no curtain', async () => {
    const desk = await start({ luke: ANN, vader: ANN, han: ANN, boba: ANN });
    await desk.playUntil(({ view }) => view.round === 3);
    expect(new Set(desk.updates.map(({ decisions }) => decisions[0].seat))).toEqual(new Set(Object.keys(HOLDERS)));
    expect(desk.updates.filter(({ curtain }) => curtain)).toEqual([]);
  });

  it('may not play Trench Run', async () => {
    expect(await new Desk().serve('newGame', gameRequest('Ann', 'Ann'))).toEqual(refusal('seats on both sides'));
  });
});

describe('muting offers', () => {
  /** Plays on until `from` has a property and may trade, and then has `from` offer it to `to`. */
  async function offer(desk, from, to, price = ({ step }) => step) {
    const spare = () => desk.shown.view.deeds.findIndex(({ owner }) => owner === from);
    await desk.playUntil(() => {
      const [{ seat, kind }] = desk.saved.waiting;
      return seat === from && kind === 'turn' && spare() >= 0;
    });
    // A refused offer cannot be repeated, so the price is new each time.
    const payload = {
      with: to,
      give: { ...NO_GOODS, properties: [spare()] },
      take: { ...NO_GOODS, cash: price(desk.shown) },
    };
    const move = { option: 'propose-trade', payload };
    if (!desk.shown.automatic) return desk.show('choose', { ...firstChoice(desk.shown.decisions[0]), ...move });
    const { think } = desk;
    desk.think = async () => move;
    await desk.advance();
    desk.think = think;
  }

  async function expectAsked(desk, from, to) {
    await offer(desk, from, to);
    expect(desk.shown).toMatchObject({ automatic: null, decisions: [{ seat: to, kind: 'trade' }] });
    await desk.next();
  }

  async function expectRefusedUnasked(desk, from, to) {
    await offer(desk, from, to);
    expect(desk.shown).toMatchObject({ automatic: to, decisions: [] });
    expect((await desk.advance()).events).toMatchObject([{ type: 'tradeRefused', player: to }]);
  }

  it("refuses the computer's offers unasked, for as long as it is on", async () => {
    const desk = await start();
    await expectAsked(desk, 'boba', 'luke');
    await desk.show('muteOffers', { seat: 'luke', on: true });
    await expectRefusedUnasked(desk, 'boba', 'luke');
    expect((await desk.show('muteOffers', { seat: 'luke', on: false })).holders).toEqual(HOLDERS);
    await expectAsked(desk, 'boba', 'luke');
  });

  it("lets through the computer's reply to the person's own offer", async () => {
    const desk = await start({ ...HOLDERS, boba: { type: 'computer', level: 'cadet' } });
    await desk.show('muteOffers', { seat: 'luke', on: true });
    await offer(desk, 'luke', 'boba', ({ view }) => view.players[3].cash);
    desk.think = async (request) => thinkAbout(request);
    await desk.advance();
    expect(desk.shown.decisions).toMatchObject([{ seat: 'luke', prompt: 'Boba refuses, and names a price' }]);
  });

  it('refuses an offer that is already waiting', async () => {
    const desk = await start();
    await offer(desk, 'boba', 'luke');
    await desk.show('muteOffers', { seat: 'luke', on: true });
    expect((await desk.advance()).events).toMatchObject([{ type: 'tradeRefused' }]);
  });

  it("lets another person's offers through, but not their stand-in's", async () => {
    const desk = await start();
    await desk.show('muteOffers', { seat: 'luke', on: true });
    await expectAsked(desk, 'han', 'luke');
    await desk.show('standIn', { seat: 'han', on: true });
    await expectRefusedUnasked(desk, 'han', 'luke');
  });

  it("covers all that person's seats, and nobody else's", async () => {
    const desk = await start();
    await desk.show('muteOffers', { seat: 'luke', on: true });
    await expectRefusedUnasked(desk, 'boba', 'vader');
    await expectAsked(desk, 'boba', 'han');
  });

  it('survives reopening and a stand-in', async () => {
    const desk = await start();
    await desk.show('muteOffers', { seat: 'luke', on: true });
    await desk.show('standIn', { seat: 'luke', on: true });
    expect((await desk.restart()).holders.luke).toEqual({ ...ANN, mutesOffers: true, standIn: 'cadet' });
    await desk.show('standIn', { seat: 'luke', on: false });
    await desk.restart();
    await expectRefusedUnasked(desk, 'boba', 'luke');
  });

  it("is refused for the computer's seat, and for one that does not exist", async () => {
    const desk = await start();
    expect(await desk.serve('muteOffers', { seat: 'boba', on: true })).toEqual(refusal('belongs to the computer'));
    expect(await desk.serve('muteOffers', { seat: 'leia', on: true })).toEqual(refusal('no seat'));
    expect((await desk.restart()).holders).toEqual(HOLDERS);
  });
});
