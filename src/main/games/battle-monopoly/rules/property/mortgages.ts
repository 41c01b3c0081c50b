// Mortgaging, lifting, and taking over a mortgaged property (MB-10, MB-11).
import { sum } from '@engine/statistics';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName, spaceNames } from '@shared/battle-monopoly/edition';
import { INTEREST_PERCENT, mortgageValue } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Table } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { listed } from '@shared/words';
import type { Frame, FrameOf } from '../frames';
import { owing, paying, transfer } from '../money/cash';
import { shortOf } from '../players';
import { decline, offerUnless, thenAskAgain, type Entry, type Prompt } from '../prompt';
import type { Play } from '../state';
import { changeDeed, logDeeds } from './deeds';
import { isGarrisoned, owned } from './holdings';
import { interestOn } from './prices';

export const mortgagedAmong = (table: Table, spaces: readonly number[]): number[] =>
  spaces.filter((space) => deedIn(table, space).isMortgaged);

export const interestDue = (table: Table, received: readonly number[]): number =>
  sum(mortgagedAmong(table, received).map((space) => interestOn(table, space)));

export function mortgageEntries(table: Table, player: CharacterId): Entry[] {
  return owned(table, player)
    .filter((space) => !deedIn(table, space).isMortgaged)
    .map((space) => {
      const [id, label] = [`mortgage:${space}`, `Mortgage ${spaceName(table, space)}`];
      const why = isGarrisoned(table, space) ? { reason: 'Sell your units in its region first.', rule: 'MB-10' } : null;
      const option = { id, verb: 'mortgage', label, space, cash: mortgageValue(table, space) } as const;
      return offerUnless(why, option, [{ type: 'mortgage', player, space }]);
    });
}

function liftEntry(table: Table, player: CharacterId, space: number, amount: number, rule: RuleId): Entry {
  const [name, detail] = [spaceName(table, space), `It costs ${dollars(amount)}.`];
  return offerUnless(
    shortOf(playerIn(table, player), amount, rule),
    { id: `lift:${space}`, verb: 'lift', label: `Lift the mortgage on ${name}`, detail, space, cash: -amount },
    [paying(player, amount, rule, `to lift the mortgage on ${name}`), { type: 'lift', player, space }],
  );
}

export const liftEntries = (table: Table, player: CharacterId): Entry[] =>
  mortgagedAmong(table, owned(table, player)).map((space) =>
    liftEntry(table, player, space, mortgageValue(table, space) + interestOn(table, space), 'MB-10'),
  );

export function mortgage(play: Play, { player, space }: FrameOf<'mortgage'>): void {
  changeDeed(play.table, space, { isMortgaged: true });
  transfer(play, 'bank', player, mortgageValue(play.table, space), 'MB-10');
  const text = `${nameOf(player)} mortgaged ${spaceName(play.table, space)} for ${dollars(mortgageValue(play.table, space))}.`;
  logDeeds(play, [space], player, 'MB-10', text);
}

export function lift(play: Play, { player, space }: FrameOf<'lift'>): void {
  changeDeed(play.table, space, { isMortgaged: false });
  logDeeds(play, [space], player, 'MB-10');
}

/** MB-11: whoever receives a mortgaged property pays the interest at once, and may then lift it without paying that again. */
export function receivingMortgages(table: Table, player: CharacterId, received: readonly number[]): Frame[] {
  const spaces = mortgagedAmong(table, received);
  if (spaces.length === 0) return [];
  const why = `in interest on taking over the mortgaged ${listed(spaceNames(table, spaces))}`;
  return [owing(player, interestDue(table, spaces), 'MB-11', why), { type: 'mortgagesReceived', player, spaces }];
}

export function receivedPrompt({ table }: Play, frame: FrameOf<'mortgagesReceived'>): Prompt {
  const { player, spaces } = frame;
  const lifts = mortgagedAmong(table, owned(table, player, spaces)).map((space) =>
    liftEntry(table, player, space, mortgageValue(table, space), 'MB-11'),
  );
  return {
    seat: player,
    kind: 'mortgagesReceived',
    rule: 'MB-11',
    prompt: 'Lift a mortgage now?',
    hint: `You have just paid the ${INTEREST_PERCENT}% interest. Lifting later costs it again.`,
    entries: [decline(`Leave ${lifts.length > 1 ? 'them' : 'it'} mortgaged`), ...thenAskAgain(lifts, frame)],
  };
}
