// What may change a roll once it is seen: the Falcon's die and hyperspace (BR-16, BR-17).
import { sum } from '@engine/statistics';
import { AT, SPACES, ahead } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { destinationName, reworded } from '@shared/battle-monopoly/edition';
import { landingPay } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Move, Table } from '@shared/battle-monopoly/table';
import { rollDice } from '../dice';
import type { Frame, FrameOf } from '../frames';
import { activePlayer, currentMove, currentTurn } from '../players';
import { decline, type Entry, type Prompt } from '../prompt';
import { ownerOf } from '../property/holdings';
import { abilityUsed, announce, interrupt, type Play } from '../state';
import { landingWarning } from '../warnings';

export const hasFalconDie = (table: Table, id: CharacterId): boolean =>
  hasAbility(id, 'falconDie') && ownerOf(table, AT.falcon) === id;

/** The Falcon's die comes first, since adding it gives up a jump. */
export function offerChanges(play: Play): void {
  const { table } = play;
  const { player, move } = currentTurn(table);
  if (!move) return;
  const isByDice = move.way.by === 'dice' || move.way.by === 'escape';
  const falconDie: Frame[] = isByDice && hasFalconDie(table, player) ? [{ type: 'falconDie', player }] : [];
  interrupt(play, ...falconDie, { type: 'hyperspace', player });
}

/** A jump needs double 6 on the roll's own two dice. The Falcon's die cannot complete one, and adding it gives the jump up. */
const canJump = ({ way, dice }: Move) =>
  (way.by === 'escape' || (way.by === 'dice' && way.dice === 2)) && dice.length === 2 && sum(dice) === 12;

export function falconDiePrompt({ table }: Play, { player }: FrameOf<'falconDie'>): Prompt {
  const move = currentMove(table);
  const space = ahead(activePlayer(table).space, sum(move.dice));
  return {
    seat: player,
    kind: 'falconDie',
    rule: 'BR-17',
    prompt: `You rolled ${move.dice.join(' + ')}`,
    hint: reworded(table, 'You own the Millennium Falcon, so you may add a die.'),
    space,
    entries: [
      canJump(move)
        ? decline('Keep the double 6')
        : {
            ...decline(`Move to ${destinationName(table, space)}`),
            space,
            ...landingWarning(table, player, space, 'walks'),
          },
      {
        id: 'add-die',
        verb: 'addDie',
        label: 'Add a die',
        detail: `Go 1 to 6 spaces beyond ${destinationName(table, space)}.`,
        ...(canJump(move) && { warning: { reason: 'This gives up the hyperspace jump.', rule: 'BR-17' } }),
        effects: [{ type: 'addFalconDie', player }],
      },
    ],
  };
}

export function addFalconDie(play: Play, { player }: FrameOf<'addFalconDie'>): void {
  const { dice } = currentMove(play.table);
  const extra = rollDice(play, 1);
  dice.push(...extra);
  announce(play, abilityUsed(player, 'falconDie'));
  const text = `${nameOf(player)} added the Falcon's die, a ${extra.join()}.`;
  announce(play, { type: 'rolled', player, dice: [...dice], rule: 'BR-17', text });
}

export function hyperspacePrompt({ table }: Play, { player }: FrameOf<'hyperspace'>): Prompt {
  const move = currentMove(table);
  const landing = ahead(activePlayer(table).space, sum(move.dice));
  const jumps = (canJump(move) ? SPACES : []).map((to): Entry => {
    const option = {
      id: `jump:${to}`,
      verb: 'jump',
      label: `Jump to ${destinationName(table, to)}`,
      space: to,
    } as const;
    if (to === AT.freeParking)
      return { ...option, reason: reworded(table, 'A jump may go anywhere but Free Parking.'), rule: 'BM-13' };
    const warning = landingWarning(table, player, to, 'jumps');
    return { ...option, ...warning, effects: [{ type: 'changeWay', player, way: { by: 'hyperspace', to } }] };
  });
  return {
    seat: player,
    kind: 'hyperspace',
    rule: 'BR-16',
    prompt: 'Double 6: a hyperspace jump',
    hint: `Jump to any space, or move 12. A jump does not pass Go, but landing on Go pays ${dollars(landingPay(table.settings))}.`,
    entries: [
      {
        ...decline(`Move 12 to ${destinationName(table, landing)}`),
        space: landing,
        ...landingWarning(table, player, landing, 'walks'),
      },
      ...jumps,
    ],
  };
}

export function changeWay({ table }: Play, { way }: FrameOf<'changeWay'>): void {
  currentMove(table).way = way;
}
