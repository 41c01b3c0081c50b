// Seeded properties of a table with many viewers, who join, leave, lag, repeat themselves and undo at random.
import { botChoice } from '@engine/bot-seats';
import { pickOne, randomBelow, seededChance, type Chance } from '@engine/chance';
import { Match } from '@engine/match';
import { Refusal } from '@engine/refusal';
import type { Decision } from '@shared/play';
import type { Command } from '@shared/protocol/table';
import { describe, expect, it, vi } from 'vitest';
import { gameById } from '../../games/registry';
import { thinkAbout } from '../bots';
import { Screen, openRoom } from '../testing/room';

type Room = ReturnType<typeof openRoom>;

/** Dials are set one at a time and then committed, so that any choice of dials takes as many steps as any other. */
function optionFor({ options, secret }: Decision, chance: Chance, secrets: Chance): string {
  if (!secret) return pickOne(chance, options).id;
  return (options.find(({ id }) => id === 'commit') ?? pickOne(secrets, options)).id;
}

/** Does one thing at random, as a room of unreliable screens might. `secrets` alone picks the Imperials' dials. */
function crowd({ table, saved }: Room, screens: Screen[], seed: number, secrets = seededChance(seed, 2)) {
  const [chance, rebelSecrets] = [seededChance(seed), seededChance(seed, 1)];
  const given: { screen: Screen; command: Command; wasApplied: boolean }[] = [];
  const counts: Record<string, number> = {};
  const tally = (what: string) => (counts[what] = (counts[what] ?? 0) + 1);
  const everything = () => JSON.stringify([saved.head, saved.tip, saved.holders, table.epoch]);

  function send(sent: (typeof given)[number]) {
    const before = everything();
    try {
      sent.screen.connection!.act(sent.command);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect([sent.wasApplied, everything()]).toEqual([false, before]);
      return tally('refused');
    }
    if (sent.wasApplied) expect(everything()).toBe(before);
    else expect(sent.command.epoch).toBe(JSON.parse(before).at(-1));
    tally(sent.wasApplied ? 'repeated' : sent.command.name);
    sent.wasApplied = true;
  }

  function give(screen: Screen, name, params = {}) {
    given.push({
      screen,
      command: { id: `${given.length}`, epoch: screen.update.epoch, name, params },
      wasApplied: false,
    });
    send(given.at(-1)!);
  }

  async function act() {
    const [screen, roll] = [pickOne(chance, screens), randomBelow(chance, 100)];
    if (!screen.connection) return (tally('rejoined'), screen.join());
    if (roll < 4) return screen.leave();
    if (roll < 12) return screen.read(1);
    if (roll < 30) return vi.advanceTimersByTimeAsync(pickOne(chance, [0, 3000, 60_000]));
    if (roll < 38) {
      const earlier = given.filter((sent) => sent.screen === screen).slice(-5);
      return earlier.length > 0 && send(pickOne(chance, earlier));
    }
    // Now and then it acts on an update that is out of date.
    if (roll % 5 > 0) screen.read();
    const { consent } = screen.update;
    if (consent?.role === 'asked' && !consent.outcome)
      return give(screen, 'consent', { request: consent.id, agrees: roll % 3 > 0 });
    if (roll < 46) return give(screen, 'undo');
    if (roll < 49) return give(screen, 'redo');
    const decision = screen.update.decisions.find(({ optional }) => !optional);
    if (screen.update.curtain) return give(screen, 'liftCurtain');
    if (!decision) return;
    const isImperial = saved.match.seat(decision.seat).side === 'imperials';
    const option = optionFor(decision, chance, isImperial ? secrets : rebelSecrets);
    give(screen, 'choose', { seat: decision.seat, decision: decision.id, option });
  }
  return { act, counts };
}

describe.each(['trench-run', 'battle-monopoly'])('%s', (id) => {
  it.each([1, 2, 3])('leaves every viewer with the same log, and counts no command twice (seed %i)', async (seed) => {
    const room = openRoom(id, [0], { seed, friendly: true });
    const { table, saved, people } = room;
    const kinds = [[], 'all' as const, ...people.map((seat) => [seat.id])];
    const steady = new Screen(table, []);
    const screens = kinds.map((seats) => new Screen(table, seats));
    const { act, counts } = crowd(room, screens, seed);
    for (let turn = 0; turn < 700; turn++) {
      await act();
      // The host's notes fall between steps, and after play that has been taken back.
      if (turn % (saved.pendingTookBack ? 4 : 37) === 0) saved.notes.add({ kind: 'remark', text: `Note ${turn}.` });
      table.publish();
      steady.read();
    }

    table.setPlayback({ isPaused: true, isSkipping: false });
    const log = steady.wholeLog();
    expect(log).toEqual([...saved.log().events, ...(saved.pendingTookBack ? [saved.pendingTookBack] : [])]);
    for (const screen of screens) {
      if (!screen.connection) screen.join();
      screen.read();
      screen.read();
      expect(screen.wholeLog()).toEqual(log);
      expect(screen.update).toMatchObject({
        epoch: table.epoch,
        step: screen.seats === 'all' ? saved.match.position.step : steady.update.step,
      });
    }
    for (const what of ['choose', 'undo', 'repeated', 'refused', 'rejoined'])
      expect(counts[what], what).toBeGreaterThan(1);
    expect(screens.flatMap(({ sent }) => sent).some((sent) => sent.type === 'update' && sent.update.isLate)).toBe(true);
  });

  it("sends a viewer the same, whatever the other side's dials and orders, the decks and the dice to come", async () => {
    const game = gameById(id);
    // With no map of its own the Trench Run is on the Meridian trench, where the fighting starts soon.
    const { map: _map, ...setup } = game.defaultSetup(4);
    const match = new Match({ game, setup, seed: 5 });
    let [compared, differentDials, questions] = [0, 0, 0];

    /** Plays from here until something is revealed. Gives all that the Rebels and a spectator were sent before that. */
    async function sentWith(variant: number) {
      const { state, step } = match.position;
      const opening = {
        step: 0,
        choice: null,
        events: [],
        state: game.hidden.withFreshChance(state, seededChance(variant)),
      };
      const secrets = seededChance(step, 10 + variant);
      const rebelBots = seededChance(step);
      const think = async (asked) =>
        asked.decision.secret
          ? { option: optionFor(asked.decision, secrets, asked.view.side === 'imperials' ? secrets : rebelBots) }
          : thinkAbout({ ...asked, chance: rebelBots });
      const room = openRoom(id, [0], { opening, think });
      const [spectator, rebel, imperial] = [null, 'rebels', 'imperials'].map(
        (side) =>
          new Screen(
            room.table,
            room.people.flatMap((seat) => (seat.side === side ? seat.id : [])),
          ),
      );
      const { act } = crowd(room, [spectator, rebel, imperial], step, secrets);
      const seen: string[] = [];
      let dials = '';
      for (let turn = 0; turn < 120 && !room.saved.path().some(({ reveals }) => reveals); turn++) {
        seen.push(JSON.stringify([spectator.sent.splice(0), rebel.sent.splice(0)]));
        dials = JSON.stringify(room.saved.match.viewFor(imperial.seats[0]).dials);
        const ships = imperial.update.decisions[0]?.secret && imperial.update.orders?.able.focus;
        if (ships && turn % 9 === 0 && imperial.update.epoch === room.table.epoch) {
          const orders = {
            order: 'focus',
            ships: ships.filter(
              (ship) => room.saved.match.viewFor(null).ships.find(({ id }) => id === ship).seat === imperial.seats[0],
            ),
            on: true,
          };
          if (variant === 1)
            imperial.connection?.act({
              id: `order ${turn}`,
              epoch: room.table.epoch,
              name: 'setOrders',
              params: { orders },
            });
        }
        await act();
      }
      room.table.close();
      return { seen, dials };
    }

    for (let samples = 0, round = -1; samples < 14 && !match.result;) {
      const startsPlanning = match.waiting[0].secret && game.round(match.position.state) !== round;
      if (startsPlanning || match.position.step % 23 === 22) {
        if (startsPlanning) round = game.round(match.position.state);
        const [one, other] = [await sentWith(0), await sentWith(1)];
        expect(other.seen).toEqual(one.seen);
        compared += one.seen.filter((sent) => sent !== '[[],[]]').length;
        questions += one.seen.filter((sent) => sent.includes('"question":')).length;
        differentDials += Number(one.dials !== other.dials);
        samples++;
      }
      match.choose(botChoice(match, match.waiting[0], 'cadet'));
    }
    expect(compared).toBeGreaterThan(25);
    expect(questions).toBeGreaterThan(3);
    expect(differentDials > 1).toBe(game.hasSideSecrets);
  });
});

it("tells a guest nothing by the number of the other side's secret choices, in an update or in the log's pages", async () => {
  /** The Imperials set their dials, and set them all again `changes` times, before everyone commits. */
  async function sentWith(changes: number) {
    const { table, saved, people } = openRoom('trench-run', [0, 1]);
    const seatsOf = (side) => people.flatMap((seat) => (seat.side === side ? seat.id : []));
    const [spectator, rebels, imperials] = [[], seatsOf('rebels'), seatsOf('imperials')].map(
      (seats) => new Screen(table, seats),
    );
    let commands = 0;
    const choose = (screen, { seat, id }, option, payload?) => {
      const params = { seat, decision: id, option, ...(payload && { payload }) };
      screen.connection.act({ id: `${commands++}`, epoch: table.epoch, name: 'choose', params });
    };
    while (saved.match.game.round(saved.match.position.state) < 3) {
      await vi.advanceTimersByTimeAsync(0);
      for (const screen of [spectator, rebels, imperials]) screen.read();
      const screen = [imperials, rebels].find(({ update }) => update.decisions.some(({ optional }) => !optional));
      if (!screen) continue;
      const next = () => (screen.read(), screen.update.decisions.find(({ optional }) => !optional));
      const canCommit = next().options.some(({ id }) => id === 'commit');
      const own = screen.update.view.ships.filter(
        ({ id, seat }) => seat === next().seat && id in screen.update.view.dials,
      );
      const dials = Object.fromEntries(own.map(({ id }) => [id, screen.update.view.dials[id]]));
      if (screen === imperials && canCommit)
        for (let again = 0; again < changes; again++) choose(screen, next(), 'set-dials', { dials });
      choose(screen, next(), canCommit ? 'commit' : next().options[0].id);
    }
    const late = new Screen(table, []);
    const pages = Array.from({ length: late.update.step + 2 }, (_, step) => late.connection.earlierLog(step));
    expect(late.wholeLog()).toEqual(saved.log().events);
    return { steps: saved.match.position.step, sent: [spectator.sent, rebels.sent, late.sent, pages] };
  }
  const [calm, fidgety] = [await sentWith(0), await sentWith(20)];
  expect(fidgety.steps).toBeGreaterThan(calm.steps + 40);
  expect(fidgety.sent).toEqual(calm.sent);
});

it("keeps one viewer's command ids apart from another's", () => {
  const { table, saved } = openRoom('trench-run', [0, 1]);
  const [{ seat, id: decision, options }] = saved.match.waiting;
  new Screen(table, []).connection.act({ id: '1', epoch: 1, name: 'liftCurtain', params: {} });
  new Screen(table, [seat]).connection.act({
    id: '1',
    epoch: 1,
    name: 'choose',
    params: { seat, decision, option: options[0].id },
  });
  expect(saved.match.position.step).toBe(1);
});
