import { AT, LOTS, PROPERTIES, REGIONS } from '@shared/battle-monopoly/board';
import { regionName, spaceName } from '@shared/battle-monopoly/edition';
import { presetSetup } from '@shared/battle-monopoly/presets';
import { defaultSetup } from '@shared/battle-monopoly/setup';
import { deedIn } from '@shared/battle-monopoly/table';
import { seededChance } from '@engine/chance';
import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '../../../../main/games/battle-monopoly';
import { propose } from '../../../../main/games/battle-monopoly/testing/dealings';
import { scenario } from '../../../../main/games/battle-monopoly/testing/scenario';
import { newsOf, sinceLastTurn } from './news';

/** The events lose their words, so that only their fields can be read. */
function told({ events: log, view, aids }, ...seats) {
  const { events } = sinceLastTurn(
    log.map((event) => ({ ...event, text: '' })),
    seats,
  );
  return newsOf(events, { view, aids, seats }).map(({ who, did, detail }) => `${who} ${did}: ${detail}`);
}

describe('since your last turn', () => {
  it('tells rent once, and nothing of the person’s own turn', () => {
    const game = scenario({ luke: { owns: [6] }, han: { owns: [9] } });
    game.landOn(9).end().landOn(6).end();
    expect(told(game, 'luke')).toEqual([`han paid you $6: Rent at ${spaceName({}, 6)}`]);
    expect(told(game.pass().pass(), 'luke')).toEqual([]);
  });

  it('starts from the last turn of any of the person’s seats, and names the seat', () => {
    const game = scenario({ luke: { owns: [6] }, han: {}, leia: {}, chewie: {} });
    game.pass().landOn(6).end();
    expect(told(game, 'leia', 'luke')).toEqual([`han paid Luke $6: Rent at ${spaceName({}, 6)}`]);
    expect(told(game.pass().pass(), 'luke', 'leia')).toEqual([]);
  });

  it('reaches back past a missed turn', () => {
    const game = scenario({ luke: { owns: [6] }, han: {} }).pass();
    game.edit(({ table }) => (table.players[0].lostTurns = 1));
    game.landOn(6).end().landOn(6).end();
    expect(told(game, 'luke')).toEqual(['luke missed a turn: ', `han paid you $12: Rent at ${spaceName({}, 6)}`]);
  });

  it('says when the log does not reach the last turn', () => {
    const { events } = scenario({ luke: {}, han: {} }).pass().pass();
    expect(sinceLastTurn(events, ['luke']).isWhole).toBe(true);
    const cut = events.slice(events.findIndex(({ type }) => type === 'turnBegan') + 1);
    expect(sinceLastTurn(cut, ['luke']).isWhole).toBe(false);
  });

  it('gives one line for building in a region, with what it now costs the reader', () => {
    const game = scenario({ luke: {}, han: { owns: LOTS.hoth } }).pass();
    for (let built = 0; built < 3; built++)
      game.choose(game.options.find((id) => game.option(id).verb === 'buildFighter'));
    expect(told(game.pass(), 'luke')).toEqual([`han built on Hoth: ${spaceName({}, 9)} now costs you $40`]);
  });

  it.each([
    [{}, {}, ['Two lots short of Hoth']],
    [{}, { owns: [8] }, ['One lot short of Hoth']],
    [{}, { owns: [8, 9] }, ['That completes Hoth']],
    [{ owns: [8] }, {}, ['You needed it for Hoth']],
  ])('tells what a purchase means: %j against %j', (luke, han, details) => {
    const game = scenario({ luke, han }).pass().landOn(6).choose('buy').end();
    expect(told(game, 'luke')).toEqual(details.map((detail) => `han bought ${spaceName({}, 6)}: ${detail}`));
  });

  it('names what the person won at auction, and not its price again', () => {
    const game = scenario({ luke: {}, han: {} }, { settings: { auctions: true } })
      .pass()
      .passUp(6);
    game.choose('decline').choose('bid:10').end();
    expect(told(game, 'luke')).toEqual([`luke won ${spaceName({}, 6)}: At auction, for $10`]);
  });

  it('starts with the person’s own dealt hand', () => {
    const { state, events } = battleMonopoly.start(presetSetup('family', 2), 1);
    const view = battleMonopoly.view(state, null);
    const seat = events.findLast(({ type }) => type === 'turnBegan').player;
    const lines = told({ events, view, aids: battleMonopoly.aids(view) }, seat);
    const own = REGIONS.find((region) => LOTS[region].every((lot) => deedIn(view, lot).owner === seat));
    const rest = PROPERTIES.filter((space) => deedIn(view, space).owner === seat && !LOTS[own].includes(space));
    const [one, other] = rest.map((space) => spaceName({}, space));
    expect(lines[0]).toBe(`${seat} began with 5 deeds: ${regionName({}, own)} (all 3 lots), ${one} and ${other}`);
    expect(lines.filter((line) => line.includes('began with'))).toHaveLength(1);
  });

  it('tells of a rival who went to Jail', () => {
    const game = scenario({ luke: {}, han: { space: 25 } })
      .pass()
      .landOn(AT.goToJail);
    expect(told(game, 'luke')).toEqual(['han got locked up: ']);
  });

  it('tells a trade as one line, and not its cash again', () => {
    const game = scenario({ luke: { owns: [6] }, han: {} }).pass();
    propose(game, 'luke', { cash: 380 }, { properties: [6] })
      .choose('accept')
      .pass();
    expect(told(game, 'luke')).toEqual([`han traded with you: Gave $380 for ${spaceName({}, 6)}`]);
  });

  it('tells an attack from the target’s side', () => {
    const game = scenario({ luke: {}, vader: {} }).pass().landOn(AT.freeParking);
    game.dice(1, 6).choose('attack:luke').choose('defend');
    const [{ fighters }] = game.eventsOf('fought');
    expect(told(game.end(), 'luke')).toEqual([
      `vader attacked you: You won, ${fighters[1].total} to ${fighters[0].total}`,
    ]);
  });
});

it('tells every rent and lost lot in a whole game of eight', () => {
  const chance = seededChance(3);
  let { state, events: log } = battleMonopoly.start(
    { ...defaultSetup(8), settings: { ...defaultSetup(8).settings, roundLimit: 45 } },
    3,
  );
  const seen = { rents: 0, lots: 0 };
  while (!battleMonopoly.result(state)) {
    const [decision] = battleMonopoly.decisions(state);
    const move = battleMonopoly.bots.cadet.choose({ decision, view: () => battleMonopoly.view(state, null), chance });
    const next = battleMonopoly.choose(state, { seat: decision.seat, decision: decision.id, ...move });
    [state, log] = [next.state, [...log.slice(-1500), ...next.events]];
    const seat = next.events.findLast(({ type }) => type === 'turnBegan')?.player;
    if (!seat) continue;
    const view = battleMonopoly.view(state, null);
    const lines = told({ events: log, view, aids: battleMonopoly.aids(view) }, seat);
    for (const event of sinceLastTurn(log, [seat]).events) {
      const lot = /in rent at (.+?)(?: \(|\.$)/.exec(event.text)?.[1];
      if (lot && event.to === seat) {
        seen.rents++;
        expect(lines.find((line) => line.startsWith(`${event.from} paid you`))).toContain(lot);
      }
      if (event.player === seat && / to the bank/.test(event.text) && event.type === 'deedsChanged') {
        seen.lots++;
        expect(lines.join()).toContain(`You lost ${spaceName({}, Number(Object.keys(event.deeds)[0]))}`);
      }
    }
  }
  expect(seen.rents).toBeGreaterThan(20);
  expect(seen.lots).toBeGreaterThan(0);
});
