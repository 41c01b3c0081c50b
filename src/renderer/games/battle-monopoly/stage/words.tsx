// The words that every act shares.
import { REGION_NAMES, spaceAt } from '@shared/battle-monopoly/board';
import { CHARACTERS, nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { accountName } from '@shared/battle-monopoly/phrases';
import type { Account } from '@shared/battle-monopoly/table';
import { capitalised } from '@shared/words';
import type { ReactNode } from 'react';
import { css } from '../../../table/palette';
import { YOU, holderName } from '../../../ui/holders';
import { PLAYER_COLOURS } from '../colours';
import type { MonopolyUpdate } from '../state';

interface Named {
  update: MonopolyUpdate;
  id: CharacterId;
}

function personOf({ update, id }: Named): string | null {
  const holder = update.holders[id];
  return holder?.type === 'person' ? holder.name : null;
}

export const isYou = (named: Named): boolean => personOf(named) === holderName(YOU);

/** The person, or the character if the computer plays it. */
export const Who = (named: Named) => <bdi className="who">{personOf(named) ?? nameOf(named.id)}</bdi>;

/** The person's name, and under it their character. */
export function Billing({ update, id, role }: { update: MonopolyUpdate; id: Account; role?: string }) {
  if (id === 'bank' || id === 'pot') return <p className="billing">{capitalised(accountName(id))}</p>;
  const under = personOf({ update, id }) ? CHARACTERS[id].name : 'Computer';
  return (
    <p className="billing">
      <Who update={update} id={id} />{' '}
      <small style={{ color: css(PLAYER_COLOURS[id]) }}>{role ? `${under} · ${role}` : under}</small>
    </p>
  );
}

export function placeName(space: number): string {
  const { name, region } = spaceAt(space);
  return region ? `${name} · ${REGION_NAMES[region]}` : name;
}

export const Title = ({ over, children }: { over: string; children: ReactNode }) => (
  <header className="stage-title">
    <p>{over}</p>
    <h2>{children}</h2>
  </header>
);
