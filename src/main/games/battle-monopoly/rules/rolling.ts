// The movement roll: doubles, tries from Jail, the Falcon's die and hyperspace (MB-3, MB-14, BR-16, BR-17).
import { AT, SPACES, ahead, destinationName, stepsBetween } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Move, Player } from '@shared/battle-monopoly/table';
import { owing } from './debts';
import { isDouble, rollDice, sum } from './dice';
import type { Frame, FrameOf } from './frames';
import { ownerOf } from './holdings';
import { BAIL, JAIL_TURNS } from './jail';
import { GO_LANDING, PLAIN_ARRIVAL, jumpTo } from './moving';
import { activePlayer, moveOn, turnOn } from './players';
import { decline, type Entry, type Prompt } from './prompt';
import { abilityUsed, announce, interrupt, note, type Play } from './state';
import { offerStage } from './stages';
import { canMove, diceAllowed } from './ways';
import { landingWarning } from './warnings';

export const DOUBLES_TO_JAIL = 3;

export function chooseWay(play: Play): void {
  if (canMove(activePlayer(play.table))) offerStage(play, 'move');
}

export function takeWay({ table }: Play, { way }: FrameOf<'takeWay'>): void {
  const turn = turnOn(table);
  turn.move = { way, dice: [], arrival: null, landing: null, hasDrawnCard: false, hasAdventured: false };
  turn.rollsAgain = false;
}

export function changeWay({ table }: Play, { way }: FrameOf<'changeWay'>): void {
  moveOn(table).way = way;
}

function tryForDoubles(play: Play, { id, jail, isCrackedDown }: Player, move: Move): void {
  const dice = (move.dice = rollDice(play, 2));
  announce(play, {
    type: 'rolled',
    player: id,
    dice: [...dice],
    text: `${nameOf(id)} tried for doubles and rolled ${dice.join(' + ')}.`,
  });
  if (isCrackedDown) move.way = { by: 'step' };
  if (isDouble(dice)) return interrupt(play, { type: 'release', player: id, why: 'by rolling doubles' });
  if ((jail?.turns ?? 0) < JAIL_TURNS) {
    turnOn(play.table).move = null;
    return note(play, id, `${nameOf(id)} stays in Jail.`);
  }
  interrupt(play, owing(id, BAIL, 'in bail after a third failed try'), { type: 'release', player: id, why: 'on bail' });
}

export function rollToMove(play: Play): void {
  const { table } = play;
  const [turn, player] = [turnOn(table), activePlayer(table)];
  const { move } = turn;
  if (move?.way.by === 'escape') return tryForDoubles(play, player, move);
  if (move?.way.by !== 'dice') return;

  const { id } = player;
  const dice = (move.dice = rollDice(play, move.way.dice));
  const isForcedToOne = dice.length === 1 && diceAllowed(table, player).counts.length === 1;
  const slowed = player.isBoggedDown
    ? 'while bogged down'
    : turn.isStuckInMuck
      ? 'while stuck in the muck'
      : 'from enemy territory';
  const remark = isDouble(dice)
    ? ': doubles'
    : dice.length === 1
      ? ` on one die${isForcedToOne ? `, the most allowed ${slowed}` : ''}`
      : '';
  announce(play, {
    type: 'rolled',
    player: id,
    dice: [...dice],
    text: `${nameOf(id)} rolled ${dice.join(' + ')}${remark}.`,
  });
  if (!isDouble(dice)) return;
  if (++turn.doubles < DOUBLES_TO_JAIL) turn.rollsAgain = true;
  else interrupt(play, { type: 'sendToJail', player: id, why: 'for a third double' });
}

/** The Falcon's die comes first, since adding it gives up a jump. */
export function offerChanges(play: Play): void {
  const { table } = play;
  const { player, move } = turnOn(table);
  if (!move) return;
  const hasFalconDie =
    move.way.by === 'dice' && hasAbility(player, 'falconDie') && ownerOf(table, AT.falcon) === player;
  const falconDie: Frame[] = hasFalconDie ? [{ type: 'falconDie', player }] : [];
  interrupt(play, ...falconDie, { type: 'hyperspace', player });
}

/** Double 6 on the roll's own two dice. The Falcon's die neither makes one nor leaves one standing. */
const canJump = ({ way, dice }: Move) =>
  (way.by === 'escape' || (way.by === 'dice' && way.dice === 2)) && dice.length === 2 && sum(dice) === 12;

export function falconDiePrompt({ table }: Play, { player }: FrameOf<'falconDie'>): Prompt {
  const move = moveOn(table);
  const space = ahead(activePlayer(table).space, sum(move.dice));
  return {
    seat: player,
    kind: 'falconDie',
    prompt: `You rolled ${move.dice.join(' + ')}`,
    hint: 'You own the Millennium Falcon, so you may add a die.',
    space,
    entries: [
      canJump(move)
        ? decline('Keep the double 6')
        : { ...decline(`Move to ${destinationName(space)}`), space, ...landingWarning(table, player, space, 'walks') },
      {
        id: 'add-die',
        verb: 'addDie',
        label: 'Add a die',
        detail: `Go 1 to 6 spaces beyond ${destinationName(space)}.`,
        ...(canJump(move) && { warning: 'This gives up the hyperspace jump.' }),
        effects: [{ type: 'addFalconDie', player }],
      },
    ],
  };
}

export function addFalconDie(play: Play, { player }: FrameOf<'addFalconDie'>): void {
  const { dice } = moveOn(play.table);
  const extra = rollDice(play, 1);
  dice.push(...extra);
  announce(play, abilityUsed(player, 'falconDie'));
  announce(play, {
    type: 'rolled',
    player,
    dice: [...dice],
    text: `${nameOf(player)} added the Falcon's die, a ${extra.join()}.`,
  });
}

export function hyperspacePrompt({ table }: Play, { player }: FrameOf<'hyperspace'>): Prompt {
  const move = moveOn(table);
  const landing = ahead(activePlayer(table).space, sum(move.dice));
  const jumps = (canJump(move) ? SPACES : []).map((to): Entry => {
    const option = { id: `jump:${to}`, verb: 'jump', label: `Jump to ${destinationName(to)}`, space: to } as const;
    if (to === AT.freeParking) return { ...option, reason: 'A jump may go anywhere but Free Parking.' };
    const warning = landingWarning(table, player, to, 'jumps');
    return { ...option, ...warning, effects: [{ type: 'changeWay', player, way: { by: 'hyperspace', to } }] };
  });
  return {
    seat: player,
    kind: 'hyperspace',
    prompt: 'Double 6: a hyperspace jump',
    hint: `Jump to any space, or move 12. A jump does not pass Go, but landing on Go pays ${dollars(GO_LANDING)}.`,
    entries: [
      {
        ...decline(`Move 12 to ${destinationName(landing)}`),
        space: landing,
        ...landingWarning(table, player, landing, 'walks'),
      },
      ...jumps,
    ],
  };
}

export function travel(play: Play): void {
  const { move } = turnOn(play.table);
  if (!move) return;
  const player = activePlayer(play.table);
  const { way, dice } = move;
  const walk = (steps: number, cause: FrameOf<'advance'>['cause'], roll: number | null = null) =>
    interrupt(play, { type: 'advance', player: player.id, steps, cause, arrival: { ...PLAIN_ARRIVAL, roll } });
  switch (way.by) {
    case 'dice':
    case 'escape':
      return walk(sum(dice), 'dice', sum(dice));
    case 'step':
      return walk(1, 'step');
    case 'landspeeder':
      return walk(stepsBetween(player.space, way.to), way.by);
    case 'shuttle':
    case 'hyperspace':
      return jumpTo(play, player, way.to, way.by);
  }
}
