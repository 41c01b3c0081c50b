// Lifts what older versions stored. The old shapes are typed as the new ones, whose added fields they lack.
import type { Migration } from '@engine/game';
import { isTableEvent, type GameEvent, type Result, type RuleId } from '@shared/play';
import type { Ending, Happening, XWingEvent, XWingResult } from '@shared/x-wing/events';
import { cardRule } from '@shared/x-wing/phrases';
import { PORT, PRIMARY, type SquadSeat } from '@shared/x-wing/table';
import { LOSS_RULES } from './rules/damage/removal';
import { MOVE_RULES } from './rules/movement/surface-moves';
import { ruleOf } from './rules/tokens';
import { ENDING_RULES } from './rules/victory';
import { PATROL_POINTS } from './scenarios/trench-run/patrol';
import { USUAL_MISSION } from './scenarios/trench-run/setup/opening';
import type { State } from './stepping';

/** Version 1 told the ending only in its sentence. */
function endingOf({ winner, reason }: Result): Ending {
  if (reason.endsWith(' conceded.')) return 'conceded';
  if (winner === 'rebels') return 'portDestroyed';
  return reason.includes('held out') ? 'roundsHeld' : 'torpedoesLost';
}

const withEnding = (old: Result): XWingResult => ({ ...old, ending: endingOf(old) });

const USUAL_RULES: Partial<Record<Happening['type'], RuleId>> = {
  roundBegan: 'XW-4',
  roundEnded: 'XW-8',
  dialsCommitted: 'XW-5',
  dialsReopened: 'RU-42',
  dialRevealed: 'XW-6',
  barrelRolled: 'XW-24',
  enteredTrench: 'TR-19',
  advanced: 'TR-21',
  crashed: 'TR-23',
  lockRemoved: 'XW-23',
  heldFire: 'XW-7',
  doomed: 'XW-34',
};

function ruleIn(old: Happening, text: string): RuleId {
  switch (old.type) {
    case 'deployed':
      return old.returning ? 'TR-9' : text.includes(' in place of ') ? 'TR-43' : 'RU-5';
    case 'heldBack':
      return old.noRoom ? 'RU-6' : 'RU-7';
    case 'moved':
      return old.bumped ? 'XW-14' : MOVE_RULES[old.cause];
    case 'leftTrench':
      return old.ejected ? 'TR-32' : old.shifted ? 'TR-26' : 'TR-25';
    case 'actionTaken':
      return ruleOf(old.action);
    case 'tokensChanged':
      return ruleOf(old.token);
    case 'diceChanged':
      return ruleOf(old.source);
    case 'locked':
      return old.target === PORT ? 'TR-36' : 'XW-23';
    case 'attackDeclared': {
      const { target, weapon, targetArea } = old.attack;
      if (old.ship.includes('turret')) return old.ship.startsWith('zone-') ? 'TR-33' : 'TR-15';
      if (target === PORT) return 'TR-38';
      return weapon !== PRIMARY ? cardRule(weapon) : targetArea === 'trench' ? 'RU-23' : 'XW-27';
    }
    case 'diceRolled':
      return old.attack.target !== PORT ? 'XW-26' : old.pool === 'red' ? 'RU-37' : 'RU-38';
    case 'attackResolved':
      return old.attack.target === PORT ? 'TR-40' : 'XW-27';
    case 'destroyed':
      return LOSS_RULES[old.cause];
    case 'gameEnded':
      return ENDING_RULES[endingOf(old.result)];
    default: {
      // What is left is about a card, or else about a shield or a face-down card.
      const card = 'bomb' in old ? old.bomb.card : 'card' in old && old.card;
      return card ? cardRule(card) : (USUAL_RULES[old.type] ?? 'XW-32');
    }
  }
}

/** A discard takes damage back only after one of these. Otherwise the card was waiting, and had not been counted. */
const isDealOrRepairRoll = ({ type }: GameEvent) => type === 'cardDealt' || type === 'dieRolled';

/** `earlier` are the events before it in its step. */
function lifted<Old extends Happening>(old: Old, text = '', earlier: GameEvent[] = []): Old {
  const happening: Happening = old;
  const extra = 'card' in happening && happening.card === 'directhit' ? 1 : 0;
  return {
    ...old,
    rule: ruleIn(old, text),
    ...(happening.type === 'gameEnded' && { result: withEnding(happening.result) }),
    ...(old.type === 'cardDealt' && { damage: 1 + extra }),
    ...(old.type === 'cardDiscarded' && { damage: earlier.some(isDealOrRepairRoll) ? -1 - extra : 0 }),
    ...(old.type === 'cardTurnedDown' && { damage: 0 - extra }),
  };
}

/** Version 2 gives each event its rule, a result its ending, and the events of damage cards their change in damage. */
const toVersion2: Migration = {
  state({ value, context }: State): State {
    const stack = context.stack.map((frame) =>
      frame.type === 'announce' ? { ...frame, happening: lifted(frame.happening) } : frame,
    );
    return { version: 2, value, context: { ...context, stack, result: context.result && withEnding(context.result) } };
  },
  events: (old: XWingEvent[]): GameEvent[] =>
    old.map((event, at) =>
      isTableEvent(event) ? { ...event, rule: 'RU-50' } : lifted(event, event.text, old.slice(0, at)),
    ),
  result: withEnding,
};

const RENAMED_STEPS: Record<string, string> = { han: 'rebels', patrol: 'imperials', arrivingSquad: 'imperials' };

/** Version 3 has the scenario as data on the table. Every older game is a Trench Run, as it is written. */
const toVersion3: Migration = {
  state({ value, context }: State): State {
    const { table, flight } = context;
    const allies = ({ side }: SquadSeat) => table.seats.filter((seat) => seat.side === side).length;
    const seats = table.seats.map((seat) => ({
      ...seat,
      faction: seat.side,
      ...(seat.station === 'eitherLine' && { afterLosses: allies(seat) }),
      ...(seat.station === 'patrol' && allies(seat) === 1 && { patrolPoints: PATROL_POINTS }),
    }));
    const step = typeof value === 'object' && typeof value.deployment === 'string' && RENAMED_STEPS[value.deployment];
    return {
      version: 3,
      value: step ? { deployment: step } : value,
      context: {
        ...context,
        table: { ...table, mission: USUAL_MISSION, seats, initiative: 'rebels', asteroids: [] },
        flight: flight && { ...flight, struck: [] },
      },
    };
  },
  events: (old) => old,
  result: (old) => old,
};

export const migrations = [toVersion2, toVersion3];
