// Why Trench Run ships were lost. It asks no bot anything: other dials are tried in the real engine.
import { choiceFor } from '@engine/bot-seats';
import type { Match } from '@engine/match';
import type { Choice, Side } from '@shared/play';
import type { XWingEvent } from '@shared/x-wing/events';
import type { Dial, ShipId, Table } from '@shared/x-wing/table';
import { trenchRun } from '../src/main/games/x-wing';
import { dialEntries } from '../src/main/games/x-wing/rules/dials';
import { piece } from '../src/main/games/x-wing/rules/pieces';
import type { State } from '../src/main/games/x-wing/stepping';

export const CAUSES = {
  damage: 'to damage',
  wall: 'to the wall',
  edgeByChoice: 'to the edge with another choice',
  edgeForced: 'to the edge on any dial',
  edgeIonised: 'to the edge while ionised',
};
export type Cause = keyof typeof CAUSES;

export interface ShipLoss {
  ship: ShipId;
  side: Side;
  round: number;
  cause: Cause;
}

/** A ship in the trench can always fly straight on or exit. */
export const hadAnotherChoice = ({ cause }: ShipLoss): boolean => cause === 'wall' || cause === 'edgeByChoice';

/** The step in which a ship turned its dial over. Ships that moved earlier in it move the same way again. */
interface Reveal {
  before: State;
  choice: Choice;
}

const MOVES = ['moved', 'enteredTrench', 'crashed'];

function staysOnTable({ before, choice }: Reveal, ship: ShipId, dial: Dial): boolean {
  const { secrets } = before.context;
  const context = { ...before.context, secrets: { ...secrets, dials: { ...secrets.dials, [ship]: dial } } };
  let step = trenchRun.choose({ ...before, context }, choice);
  let isRevealed = false;
  for (;;) {
    const own = (step.events as XWingEvent[]).filter((event) => 'ship' in event && event.ship === ship);
    for (const [place, { type }] of own.entries()) {
      isRevealed ||= type === 'dialRevealed';
      const next = own[place + 1];
      if (isRevealed && MOVES.includes(type)) return !(next?.type === 'destroyed' && next.cause === 'fled');
    }
    // A lane or a colour is asked for first. The first option takes any help that a card offers.
    const [decision] = trenchRun.decisions(step.state);
    if (!decision) throw new Error(`The game ended before ${ship} flew ${dial}.`);
    step = trenchRun.choose(step.state, choiceFor(decision, { option: decision.options[0]!.id }));
  }
}

/** `watch` must see every position from before the dials are set. */
export function lossKeeper() {
  const losses: ShipLoss[] = [];
  const reveals = new Map<ShipId, Reveal>();
  let before: State | undefined;
  let atPlanning: Table | undefined;

  function whyFled(ship: ShipId, earlier: XWingEvent[]): Cause {
    const move = earlier.findLast((event) => event.type === 'moved');
    if (move?.cause === 'ion') return 'edgeIonised';
    // A boost, or a card's move, is always the pilot's own choice.
    if (move?.cause === 'boost' || move?.cause === 'card') return 'edgeByChoice';
    const reveal = reveals.get(ship);
    if (!reveal || !atPlanning) throw new Error(`${ship} fled on a dial that was never seen.`);
    const legal = dialEntries(atPlanning, piece(atPlanning, ship)).filter(({ barred }) => !barred);
    return legal.some(({ dial }) => staysOnTable(reveal, ship, dial)) ? 'edgeByChoice' : 'edgeForced';
  }

  function watch({ position, waiting }: Match): void {
    const [state, events, { choice }] = [position.state as State, position.events as XWingEvent[], position];
    const { table } = state.context;
    let { round } = before?.context.table ?? table;
    for (const [place, event] of events.entries()) {
      if (event.type === 'roundBegan') ({ round } = event);
      if (event.type === 'dialRevealed' && before && choice) reveals.set(event.ship, { before, choice });
      if (event.type !== 'destroyed') continue;
      const cause = event.cause === 'fled' ? whyFled(event.ship, events.slice(0, place)) : event.cause;
      losses.push({ ship: event.ship, side: piece(table, event.ship).side, round, cause });
    }
    if (waiting[0]?.kind === 'plan') atPlanning = table;
    before = state;
  }

  return { losses, watch };
}
