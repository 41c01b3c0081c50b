// BR-6: effects that last "one turn", counted for each player.
import { PROPERTIES } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { deedIn, type Player, type Span } from '@shared/battle-monopoly/table';
import { changeDeed, logDeeds } from './property/deeds';
import { note, type Play } from './state';

export const spanOver = (players: Pick<Player, 'id'>[]): Span => ({
  binds: players.map(({ id }) => id),
  isFresh: true,
});

export const binds = (span: Span | null, id: CharacterId): boolean => span?.binds.includes(id) ?? false;

const ENDINGS = {
  blockade: 'The blockade is over.',
  rentTax: 'The tax on rent is over.',
  goTax: 'The tax on Go money is over.',
};

function changeSpans(play: Play, change: (span: Span) => Span): void {
  const { table } = play;
  const changed = <S extends Span>(span: S): S | null => {
    const next = { ...span, ...change(span) };
    return next.binds.length > 0 ? next : null;
  };
  for (const key of ['blockade', 'rentTax', 'goTax'] as const) {
    const span = table[key];
    if (!span) continue;
    Object.assign(table, { [key]: changed(span) });
    if (!table[key]) note(play, null, key === 'blockade' ? 'BR-57' : 'BM-66', ENDINGS[key]);
  }
  for (const space of PROPERTIES) {
    const { claim, sabotage } = deedIn(table, space);
    if (claim) {
      changeDeed(table, space, { claim: changed(claim) });
      const text = `${claim.binds.map(nameOf).join()}'s claim on ${spaceName(table, space)} lapsed, so anyone may buy it.`;
      if (!deedIn(table, space).claim) logDeeds(play, [space], null, 'BR-69', text);
    }
    if (sabotage && sabotage !== 'untilRepaired') {
      changeDeed(table, space, { sabotage: changed(sabotage) });
      if (!deedIn(table, space).sabotage)
        logDeeds(play, [space], null, 'BR-56', `The ${spaceName(table, space)} is no longer sabotaged.`);
    }
  }
}

const without = (span: Span, id: CharacterId): Span => ({ ...span, binds: span.binds.filter((bound) => bound !== id) });

export const countTurn = (play: Play, id: CharacterId): void =>
  changeSpans(play, (span) => (span.isFresh ? { ...span, isFresh: false } : without(span, id)));

export const unbind = (play: Play, id: CharacterId): void => changeSpans(play, (span) => without(span, id));

/** BR-57: it ends early with the player who keeps it. */
export function liftBlockade(play: Play, id: CharacterId, where: string): void {
  if (!hasAbility(id, 'blockade') || !play.table.blockade) return;
  play.table.blockade = null;
  note(play, id, 'BR-57', `With the Stormtrooper ${where}, the blockade is over.`);
}
