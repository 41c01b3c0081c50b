// Follows an X-Wing game event by event, and tries a ship's other dials in the real engine. It asks no bot anything.
import { choiceFor } from '@engine/bot-seats';
import type { Match } from '@engine/match';
import type { Choice } from '@shared/play';
import type { XWingEvent } from '@shared/x-wing/events';
import type { Dial, ShipId, Table } from '@shared/x-wing/table';
import { trenchRun } from '../src/main/games/x-wing';
import { dialEntries } from '../src/main/games/x-wing/rules/dials';
import { piece } from '../src/main/games/x-wing/rules/pieces';
import type { State } from '../src/main/games/x-wing/stepping';

/** How a dial's move ended. A ship is lost to the edge or the wall, and a crash or a shifted exit is a bump. */
interface Outcome {
  isLost: boolean;
  isBumped: boolean;
}

export interface Sighting {
  event: XWingEvent;
  /** The same step's events before this one. */
  earlier: XWingEvent[];
  /** The table before and after that step. */
  tables: { before: Table; after: Table };
  round: number;
  /** Whether some dial that the ship could have set this round would have ended so, with all else the same. */
  couldHave(ship: ShipId, isWanted: (outcome: Outcome) => boolean): boolean;
}

/** The step in which a ship turned its dial over. Ships that moved earlier in it move the same way again. */
interface Reveal {
  before: State;
  choice: Choice;
}

function outcomeIn(event: XWingEvent, next?: XWingEvent): Outcome | undefined {
  switch (event.type) {
    case 'moved':
      return { isLost: next?.type === 'destroyed' && next.cause === 'fled', isBumped: event.bumped };
    case 'leftTrench':
      return { isLost: false, isBumped: event.shifted };
    case 'enteredTrench':
    case 'advanced':
    case 'crashed':
    case 'destroyed':
      return { isLost: event.type === 'destroyed', isBumped: event.type === 'crashed' };
    default:
      return undefined;
  }
}

function outcomeOf({ before, choice }: Reveal, ship: ShipId, dial: Dial): Outcome {
  const { secrets } = before.context;
  const context = { ...before.context, secrets: { ...secrets, dials: { ...secrets.dials, [ship]: dial } } };
  let step = trenchRun.choose({ ...before, context }, choice);
  let isRevealed = false;
  for (;;) {
    const own = (step.events as XWingEvent[]).filter((event) => 'ship' in event && event.ship === ship);
    for (const [place, event] of own.entries()) {
      isRevealed ||= event.type === 'dialRevealed';
      const outcome = isRevealed && outcomeIn(event, own[place + 1]);
      if (outcome) return outcome;
    }
    // A lane or a colour is asked for first. The first option takes any help that a card offers.
    const [decision] = trenchRun.decisions(step.state);
    if (!decision) throw new Error(`The game ended before ${ship} flew ${dial}.`);
    step = trenchRun.choose(step.state, choiceFor(decision, { option: decision.options[0]!.id }));
  }
}

/** What it gives must see every position from before the dials are set. */
export function eventWatcher(see: (sighting: Sighting) => void): (match: Match) => void {
  const reveals = new Map<ShipId, Reveal>();
  let before: State | undefined;
  /** Null in a round in which nobody had a dial to choose. */
  let atPlanning: Table | null = null;

  const couldHave: Sighting['couldHave'] = (ship, isWanted) => {
    const reveal = reveals.get(ship);
    if (!reveal) throw new Error(`${ship} flew a dial that was never seen.`);
    const dials = atPlanning ? dialEntries(atPlanning, piece(atPlanning, ship)) : [];
    return dials.some(({ dial, barred }) => !barred && isWanted(outcomeOf(reveal, ship, dial)));
  };

  return ({ position, waiting }) => {
    const [state, events, { choice }] = [position.state as State, position.events as XWingEvent[], position];
    const tables = { before: (before ?? state).context.table, after: state.context.table };
    let { round } = tables.before;
    for (const [place, event] of events.entries()) {
      if (event.type === 'roundBegan') [round, atPlanning] = [event.round, null];
      if (event.type === 'dialRevealed' && before && choice) reveals.set(event.ship, { before, choice });
      see({ event, earlier: events.slice(0, place), tables, round, couldHave });
    }
    if (waiting[0]?.kind === 'plan') atPlanning = tables.after;
    before = state;
  };
}
