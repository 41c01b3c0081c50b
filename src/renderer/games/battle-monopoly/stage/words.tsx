// The words that every act shares.
import { spaceAt } from '@shared/battle-monopoly/board';
import { CHARACTERS, nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { regionName, reworded, spaceName } from '@shared/battle-monopoly/edition';
import { accountName } from '@shared/battle-monopoly/phrases';
import type { Account } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { capitalised } from '@shared/words';
import type { ReactNode } from 'react';
import { platform } from '../../../platform';
import { css } from '../../../table/palette';
import { YOU, holderName } from '../../../ui/holders';
import { PLAYER_COLOURS } from '../colours';
import { personAt } from '../players/standing';
import { ownSeats } from '../players/viewer';
import type { MonopolyUpdate } from '../state';

interface Named {
  update: MonopolyUpdate;
  id: CharacterId;
}

/** On a guest's device that is its one player. On a shared screen it is only someone who goes by that name. */
export function isYou({ update, id }: Named): boolean {
  const own = ownSeats(update);
  const isNamedSo = personAt(update.holders, id) === holderName(YOU);
  return platform.isGuest ? own.includes(id) && (isNamedSo || own.length === 1) : isNamedSo;
}

/** The person, or the character if the computer plays it. */
export const Who = (named: Named) => (
  <bdi className="who">{isYou(named) ? 'You' : (personAt(named.update.holders, named.id) ?? nameOf(named.id))}</bdi>
);

/** The person's name, and under it their character. */
export function Billing({ update, id, role }: { update: MonopolyUpdate; id: Account; role?: string }) {
  if (id === 'bank' || id === 'pot')
    return <p className="billing">{capitalised(reworded(update.view, accountName(id)))}</p>;
  const under = personAt(update.holders, id) ? CHARACTERS[id].name : 'Computer';
  return (
    <p className="billing">
      <Who update={update} id={id} />{' '}
      <small style={{ color: css(PLAYER_COLOURS[id]) }}>{role ? `${under} · ${role}` : under}</small>
    </p>
  );
}

export function placeName(view: View, space: number): string {
  const [name, { region }] = [spaceName(view, space), spaceAt(space)];
  return region ? `${name} · ${regionName(view, region)}` : name;
}

export const Title = ({ over, children }: { over: string; children: ReactNode }) => (
  <header className="stage-title">
    <p>{over}</p>
    <h2>{children}</h2>
  </header>
);
