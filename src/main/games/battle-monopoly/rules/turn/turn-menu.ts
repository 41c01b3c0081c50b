// The menu of a player's turn. It offers this stage's options and those of the stages after it, so that a
// player who has no use for a stage is never asked about it. The charts still visit each stage in order.
import { gather } from '@engine/memory';
import { hasAbility } from '@shared/battle-monopoly/characters';
import { END_TURN, PROPOSE_LIMIT } from '@shared/battle-monopoly/decision';
import { destinationName } from '@shared/battle-monopoly/edition';
import type { Player, Table } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { repairEntries } from '../abilities/sabotage';
import { battleEntries } from '../battle/battle-options';
import { voluntaryAdventures } from '../drawing/adventures';
import { limitEntry } from '../ending/round-limit';
import type { Frame, FrameOf, Stage } from '../frames';
import { jailExits, jailHint } from '../movement/jail';
import { isThirdDoubleNext } from '../movement/rolling';
import { canMove, diceAllowed, ownWays, vehicleEntries } from '../movement/ways';
import { activePlayer, currentTurn } from '../players';
import { askingAgain, section, type Entry, type Prompt, type Section } from '../prompt';
import { billEntries } from '../property/bills';
import { buildEntries } from '../property/building';
import { buyEntry } from '../property/buying';
import type { Play } from '../state';
import { ACTION_VERBS, actionEntries } from './actions';
import { managementSections } from './management';

const NO_LIMIT_NOW: Entry = {
  id: PROPOSE_LIMIT,
  verb: 'roundLimit',
  label: 'Propose a round limit',
  reason: 'Time is up. To play on, move the finishing time.',
  rule: 'BR-106',
};

const SECTIONS: Record<Stage, (table: Table, player: Player, around: Section['around']) => Section[]> = {
  preMove: (table, player, around) => [
    section(['useCard', 'bail'], () => jailExits(table, player), around),
    section(['buy'], () => buyEntry(table, player), around),
    section(['payBill'], () => billEntries(table, player), around),
    section(['repair'], () => repairEntries(table, player), around),
    section(['buildFighter', 'buildCapital', 'hireMerc'], () => buildEntries(table, player.id), around),
  ],
  move: (table, player, around) => [
    section(['roll', 'escape', 'step'], () => ownWays(table, player), around),
    section(['landspeeder', 'shuttle'], () => vehicleEntries(table, player), around),
  ],
  adventure: (table, player, around) => [section(['draw', 'meet'], () => voluntaryAdventures(table, player), around)],
  action: (table, player, around) => [section(ACTION_VERBS, () => actionEntries(table, player), around)],
  combat: (table, player, around) => [
    { entries: [{ id: END_TURN, verb: 'end', label: 'End the turn', effects: [] }], around },
    section(['attackProperty'], () => battleEntries(table, player), around),
  ],
};

/** The stage that moves the turn on comes first, so that its first option is the obvious one. */
function stagesFrom(table: Table, stage: Stage): Stage[] {
  const onward = currentTurn(table).rollsAgain ? 'move' : 'combat';
  if (stage === 'preMove') return [canMove(activePlayer(table)) ? 'move' : 'combat', stage];
  if (stage === 'adventure') return [onward, stage, 'action'];
  return stage === 'action' ? [onward, stage] : [stage];
}

function titleOf(table: Table, player: Player, [onward, stage]: Stage[]): [prompt: string, rule: RuleId] {
  const { id, jail, space } = player;
  if (jail) return ['You are in Jail', jail.isCaptive ? 'BR-51' : hasAbility(id, 'jailer') ? 'BR-49' : 'MB-14'];
  if (currentTurn(table).rollsAgain) return ['Doubles: move again', 'MB-3'];
  if (onward === 'move') return ['Your move', diceAllowed(table, player).rule];
  const rule = stage === 'adventure' ? 'BR-12' : stage === 'action' && table.settings.actions ? 'BM-15' : 'BR-10';
  return [`You are on ${destinationName(table, space)}`, rule];
}

function heading(table: Table, player: Player, stages: Stage[]): Pick<Prompt, 'prompt' | 'rule' | 'hint'> {
  const [onward, stage] = stages;
  const { rollsAgain, owesJabbaRoll } = currentTurn(table);
  const isMoving = onward === 'move';
  const hints = [
    // After a failed try for doubles there is no way out left to describe.
    player.jail && (isMoving || player.jail.isCaptive) ? jailHint(player) : '',
    isMoving && (!player.jail || player.isCrackedDown) ? diceAllowed(table, player).why : '',
    rollsAgain && isThirdDoubleNext(table) ? 'A third double means Jail.' : '',
    stage === 'adventure' ? 'An Adventure comes first: anything else passes it up.' : '',
    owesJabbaRoll ? "When the turn ends, you must roll to escape Jabba's guards." : '',
  ];
  const hint = hints.filter(Boolean).join(' ');
  const [prompt, rule] = titleOf(table, player, stages);
  return { prompt, rule: owesJabbaRoll ? 'BR-54' : rule, ...(hint && { hint }) };
}

export function turnPrompt({ table }: Play, frame: FrameOf<'turnMenu'>): Prompt {
  const player = activePlayer(table);
  const stages = stagesFrom(table, frame.stage);
  const again = askingAgain(frame);
  const sectionsOf = (stage: Stage) => {
    const intending = (effects: Frame[]): Frame[] => [{ type: 'intend', stage, effects }];
    return SECTIONS[stage](table, player, stage === 'preMove' ? again : stage === frame.stage ? undefined : intending);
  };
  return {
    seat: player.id,
    kind: 'turn',
    isAlwaysAsked: true,
    ...heading(table, player, stages),
    space: player.space,
    entries: [],
    sections: [
      ...gather(stages, sectionsOf),
      ...managementSections(table, frame),
      section(['roundLimit'], () => [table.isTimeUp ? NO_LIMIT_NOW : limitEntry(table, player.id)], again),
    ],
  };
}
