import { describe, expect, it } from 'vitest';
import { commandSchemas } from '@shared/protocol/table';
import { librarySchemas } from '@shared/protocol/library';
import { holdersOf } from '../storage/testing/files';
import { Desk, firstChoice, gameRequest, isPlanning, refusal } from './testing/desk';
import { GAMES, MONOPOLY, TRENCH, stored, table } from './testing/tables';

const GAME = gameRequest('Ann', null);

async function expectRefused(desk: Desk, method: unknown, params: unknown, why: string) {
  const everything = async () => [
    await desk.request('home', {}),
    await desk.show('liftCurtain', {}),
    desk.saved.position,
  ];
  const before = structuredClone(await everything());
  expect(await desk.serve(method, params)).toEqual(refusal(why));
  expect(await everything()).toEqual(before);
  expect(desk.faults).toEqual([]);
}

it.each(['rewind', '', '__proto__', 'constructor', 'toString', null, 7, { home: 1 }])(
  'refuses the method %j',
  async (method) => {
    const desk = new Desk();
    await desk.start('Ann', null);
    await expectRefused(desk, method, {}, 'not a known request');
  },
);

it.each<[string, string, unknown]>([
  ['home', 'not valid', undefined],
  ['closeGame', 'force', { force: true }],
  ['saveSettings', 'routine', { pace: 'fast', routine: { order: true } }],
  ['seats', 'no game "chess"', { game: 'chess', setup: {} }],
  ['newGame', 'set-up', { ...GAME, setup: null }],
  ['newGame', 'seed', { ...GAME, seed: -1 }],
  ['newGame', 'Nobody holds', { ...GAME, holders: {} }],
  ['newGame', 'more holders than seats', { ...GAME, holders: holdersOf('Ann', null, 8) }],
  ['newGame', 'needs a name', gameRequest('  ', null)],
  ['newGame', 'at most 40', gameRequest('A'.repeat(41), null)],
  ['newGame', 'Ann has seats on both sides', gameRequest('Ann', ' Ann ')],
  ['openGame', '(id)', { id: '1' }],
  ['openGame', 'no longer exists', { id: 99 }],
  ['choose', 'not valid', []],
  ['replayTo', 'step', { step: NaN }],
  ['standIn', 'no seat', { seat: '__proto__', on: true }],
  ['ask', 'question', { question: { type: 'dials' } }],
])('refuses a bad %s request, saying "%s"', async (method, why, params) => {
  const desk = new Desk();
  await desk.start('Ann', null);
  await expectRefused(desk, method, params, why);
});

it('refuses to play with no game open', async () => {
  const desk = new Desk();
  expect(await desk.serve('undo', {})).toEqual(refusal('No game is open.'));
  await desk.start('Ann', null);
  await desk.request('closeGame', {});
  expect(await desk.serve('undo', {})).toEqual(refusal('No game is open.'));
});

it('refuses illegal, repeated and stale choices', async () => {
  const desk = new Desk();
  await desk.start('Ann', null);
  await desk.playUntil(isPlanning);
  const { choice } = desk;
  await expectRefused(desk, 'choose', { ...choice, option: 'hyperspace' }, 'not one of the options');
  await expectRefused(desk, 'choose', { ...choice, option: 'commit' }, 'no dial yet');
  await expectRefused(desk, 'choose', { ...choice, option: 'set-dials', payload: 1 }, 'not valid');
  await expectRefused(desk, 'choose', { ...choice, seat: 'nobody' }, 'no seat');
  await desk.show('choose', choice);
  await expectRefused(desk, 'choose', choice, 'no longer open');
  await expectRefused(desk, 'choose', { ...desk.choice, decision: choice.decision }, 'no longer open');
});

it("refuses a choice or a stand-in for the computer's seat", async () => {
  const desk = new Desk();
  await desk.start('Ann', null);
  await desk.playUntil(({ automatic }) => automatic);
  const choice = firstChoice(desk.saved.waiting.find(({ seat }) => seat === desk.shown.automatic)!);
  await expectRefused(desk, 'choose', choice, 'The computer is playing');
  await expectRefused(desk, 'standIn', { seat: choice.seat, on: false }, 'belongs to the computer');
});

it("refuses the whole library to anyone but the host's window", async () => {
  const desk = await table(TRENCH, 'Ann', null);
  const guest = await desk.guest(Object.keys(desk.shown.holders));
  for (const method of Object.keys(librarySchemas))
    expect(await guest.serve(method, {}), method).toEqual(refusal("Only the host's own window"));
});

describe.each(GAMES)('%s', (game) => {
  it("refuses every command for a seat that is not the caller's", async () => {
    const desk = await table(game, 'Ann', 'Bob', { friendly: true });
    await desk.playUntil(({ history, automatic, curtain }) => !history.whyNoUndo && !automatic && !curtain);
    await desk.show('undo', {});
    const { choice, shown } = desk;
    const { side } = shown.view.seats.find(({ id }) => id === choice.seat)!;
    const opponents = shown.view.seats.filter((seat) => seat.side !== side).map(({ id }) => id);
    const ships = shown.view.ships?.filter(({ seat }) => seat === choice.seat).map(({ id }) => id);
    const attempts = {
      choose: choice,
      intervene: { id: `concede:${side}` },
      undo: {},
      consent: { request: 1, agrees: true },
      standIn: { seat: choice.seat, on: true },
      muteOffers: { seat: choice.seat, on: true },
      setOrders: { orders: { order: 'focus', ships: ships ?? [], on: true } },
      lessonNext: {},
    };
    // Any player may propose a finishing time, but no spectator.
    const ofPlayers = { setFinish: { when: '22:00' }, answerFinish: { proposal: 1, agrees: true } };
    for (const [method, params] of Object.entries(ofPlayers))
      expect(await (await desk.guest()).serve(method, params), method).toEqual(refusal('finishing time'));
    expect([...Object.keys({ ...attempts, ...ofPlayers }), 'redo', 'liftCurtain', 'point'].sort()).toEqual(
      Object.keys(commandSchemas).sort(),
    );
    const saved = () => [stored(desk).head, stored(desk).tip, stored(desk).holders];
    const before = saved();
    for (const guest of [await desk.guest(), await desk.guest(opponents)]) {
      for (const [method, params] of Object.entries(attempts))
        expect(await guest.serve(method, params), method).toEqual(refusal(''));
      expect(await guest.serve('suggest', { seat: choice.seat, decision: choice.decision })).toEqual(
        refusal('no longer open'),
      );
      expect((await guest.show('liftCurtain', {})).decisions.map(({ seat }) => seat)).not.toContain(choice.seat);
    }
    expect(await (await desk.guest()).serve('redo', {})).toEqual(refusal(''));
    // Another player may only ask for it.
    await (await desk.guest(opponents)).request('redo', {});
    expect(desk.shown.consent).toMatchObject({ role: 'asked' });
    expect(saved()).toEqual(before);
    expect((await (await desk.guest([choice.seat])).show('choose', choice)).step).toBe(shown.step + 1);
  });
});

it.each([
  [TRENCH, 'RU-50', 'RU-51'],
  [MONOPOLY, 'BR-98', 'BR-99'],
])("names the rule behind the table's own refusals in %s, and none for a file", async (game, undo, outOfTurn) => {
  const desk = await table(game, 'Ann', 'Bob');
  expect(await desk.serve('undo', {})).toMatchObject({ rule: undo });
  expect(await desk.serve('choose', { ...desk.choice, decision: 'old' })).toMatchObject({ rule: outOfTurn });
  expect(await desk.serve('choose', desk.choice, 'stale', 0)).toMatchObject({ rule: outOfTurn });
  const dropped = { name: 'notes.txt', bytes: new Uint8Array(9) };
  expect(await desk.serve('importCampaign', { dropped })).toMatchObject({ kind: 'refusal', rule: undefined });
});
