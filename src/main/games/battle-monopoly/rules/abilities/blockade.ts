// The Stormtrooper's blockade (BM-101, BR-57).
import { ahead } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { destinationName, spaceName } from '@shared/battle-monopoly/edition';
import { playerIn, type Table } from '@shared/battle-monopoly/table';
import { fight } from '../fights/opposed-roll';
import { attackAgainst, sameSideParts, withParts } from '../fights/strength';
import type { FrameOf } from '../frames';
import { stopAtBlockade } from '../movement/moving';
import { rivalsOf } from '../players';
import { decline, type Prompt } from '../prompt';
import { spanOver } from '../spans';
import { abilityUsed, announce, interrupt, type Play } from '../state';
import { firstWarning, landingWarning } from '../warnings';

export const GUARD: CharacterId = 'stormtrooper';

export function placeBlockade(play: Play, { player }: FrameOf<'placeBlockade'>): void {
  const { space } = playerIn(play.table, player);
  play.table.blockade = { ...spanOver(rivalsOf(play.table, player)), space };
  const did = `set up a blockade at ${spaceName(play.table, space)}, for each other player's next turn`;
  announce(play, abilityUsed(player, 'blockade', did));
}

const blockadeContenders = (table: Table, runner: CharacterId) =>
  [
    withParts(attackAgainst(table, runner, GUARD), sameSideParts(table, runner, GUARD)),
    attackAgainst(table, GUARD, runner),
  ] as const;

export function blockadePrompt({ table }: Play, frame: FrameOf<'blockade'>): Prompt {
  const { player, steps } = frame;
  const { space } = playerIn(table, player);
  const beyond = ahead(space, steps);
  const here = landingWarning(table, player, space, 'jumps');
  return {
    seat: player,
    kind: 'blockade',
    rule: 'BR-57',
    prompt: `A blockade at ${spaceName(table, space)}`,
    hint: 'Stopping here is a normal landing, but cancels any roll for doubles.',
    space,
    entries: [
      { ...decline('Stop here', [{ type: 'stopAtBlockade', player }]), space, ...here },
      {
        id: 'run',
        verb: 'runBlockade',
        label: 'Run the blockade',
        detail: `Win and go on to ${destinationName(table, beyond)}. Tie and stop. Lose, pay any rent here and go to Jail.`,
        space: beyond,
        ...firstWarning(landingWarning(table, player, beyond, 'walks', frame.arrival.cardRent), here),
        contenders: [...blockadeContenders(table, player)],
        effects: [{ ...frame, type: 'runBlockade' }],
      },
    ],
  };
}

export function runBlockade(play: Play, frame: FrameOf<'runBlockade'>): void {
  const { player } = frame;
  const outcome = fight(play, 'blockade', ...blockadeContenders(play.table, player));
  if (outcome === 'won') return interrupt(play, { ...frame, type: 'advance' });
  if (outcome === 'tied') return stopAtBlockade(play, frame);
  const { space } = playerIn(play.table, player);
  interrupt(play, { type: 'chargeRent', player, space }, { type: 'sendToJail', player, cause: 'blockade' });
}
