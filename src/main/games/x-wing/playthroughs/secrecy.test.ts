import { pickOne, seededChance, shuffled, type Chance } from '@engine/chance';
import type { Match } from '@engine/match';
import { SIDES, type Choice, type Side } from '@shared/play';
import type { XWingEvent } from '@shared/x-wing/events';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { dialEntries } from '../rules/dials';
import { piece } from '../rules/pieces';
import { phaseOf, type State } from '../stepping';
import { eager, midGame, newGame, turnsOf } from '../testing/drivers';
import { scenario } from '../testing/scenario';
import { TIE, X_WING, Y_WING, roll } from '../testing/shorthand';

/** The same game with everything changed that `side` may not know. Null is a spectator. */
function withOtherSecrets(state: State, side: Side | null, chance: Chance): State {
  const { table, secrets } = state.context;
  const dials = Object.entries(secrets.dials).map(([id, dial]) => {
    const ship = piece(table, id);
    const others = dialEntries(table, ship).filter((entry) => !entry.barred && entry.dial !== dial);
    return [id, ship.side === side || others.length === 0 ? dial : pickOne(chance, others).dial];
  });
  const deck = (owner: Side) => ({
    draw: shuffled(chance, secrets.decks[owner].draw),
    discards: secrets.decks[owner].discards.map(() => 'consolefire'),
  });
  const changed = {
    chance: seededChance(chance.generator[0]!),
    dials: Object.fromEntries(dials),
    decks: { rebels: deck('rebels'), imperials: deck('imperials') },
    faceDown: Object.fromEntries(Object.entries(secrets.faceDown).map(([id, held]) => [id, held.map(() => 'blank')])),
  };
  return { ...state, context: { ...state.context, secrets: changed } };
}

const sideOf = (state: State, seat: string) => state.context.table.seats.find(({ id }) => id === seat)!.side;

function seenBy(state: State, side: Side | null, withAids: boolean): string {
  const view = trenchRun.view(state, side);
  const decisions = trenchRun.decisions(state).filter(({ seat }) => sideOf(state, seat) === side);
  return JSON.stringify({ view, decisions, aids: withAids ? trenchRun.aids(view) : null });
}

const eventsOf = (state: State, choice: Choice) => trenchRun.choose(state, choice).events as XWingEvent[];

/** Up to the first reveal, since the last commitment runs on into Activation. */
function eventsInPlanning(state: State, choice: Choice): XWingEvent[] {
  const events = eventsOf(state, choice);
  const reveal = events.findIndex(({ type }) => type === 'dialRevealed' || type === 'moved');
  return reveal < 0 ? events : events.slice(0, reveal);
}

const GAMES: [string, () => Match, number][] = [
  ['a whole game', () => newGame(0), 10],
  ['a crowded game', () => midGame(1), 7],
];

describe.each(GAMES)('XW-3: in %s', (_, start, lastRound) => {
  const turns = () => [...turnsOf(start(), eager, lastRound)];

  it("no view, aid or decision changes with the other side's dials, the decks or the generator", () => {
    const chance = seededChance(7);
    let hiddenDials = 0;
    turns().forEach(({ before }, step) => {
      for (const side of [...SIDES, null]) {
        const other = withOtherSecrets(before, side, chance);
        // Aids are dear, and are made from the view alone.
        const withAids = step % 12 === 0;
        expect(seenBy(other, side, withAids), `step ${step}`).toBe(seenBy(before, side, withAids));
        if (JSON.stringify(other.context.secrets.dials) !== JSON.stringify(before.context.secrets.dials)) hiddenDials++;
      }
    });
    expect(hiddenDials).toBeGreaterThan(100);
  });

  it('no event or log line of Planning changes with any dial', () => {
    const chance = seededChance(8);
    const planning = turns().filter(({ before }) => phaseOf(before) === 'planning');
    expect(planning.length).toBeGreaterThan(20);
    for (const { before, decision, choice } of planning) {
      const otherChoice = { ...choice, option: pickOne(chance, decision.options).id };
      const other = withOtherSecrets(before, null, chance);
      expect(eventsInPlanning(other, otherChoice)).toEqual(eventsInPlanning(before, choice));
    }
  });
});

describe('XW-3: what each side does see', () => {
  const table = () =>
    scenario()
      .add('y', Y_WING, { at: '2RL', seat: 'wedge' })
      .add('x', X_WING, { at: '3RM', shields: 0 })
      .add('tie', TIE, { at: '3IL' });

  it("teammates' dials, until each is revealed", () => {
    const game = table().begin('planning').plan({ x: 'left', y: 'straight', tie: 'straight' });
    expect(game.view('rebels').dials).toEqual({ x: 'left', y: 'straight' });
    expect([game.view('imperials').dials, game.view(null).dials]).toEqual([{}, {}]);
    expect(game.decline().view('rebels').dials).toEqual({ x: 'left' });
  });

  it('never the dial of a ship that is struck before it can reveal it', () => {
    const story = (x: 'left' | 'exit') => table().activate({ y: 'right', x }).events;
    expect(story('left')).toEqual(story('exit'));
  });

  it('that a face-down card was dealt, and never which', () => {
    const story = (card: string) => {
      const game = table().deck('rebels', card).fight('tie').attack('x', roll('hit blank', 'blank blank'));
      return [game.events, game.view('rebels')];
    };
    expect(story('directhit')).toEqual(story('injuredpilot'));
  });
});
