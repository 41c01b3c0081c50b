// What a guest sees when there is no seat to show: a wait, or why they were turned away.
import type { TurnedAway } from '@shared/protocol/party';
import { useState, type ReactNode } from 'react';
import { joinAfresh } from '../../platform/browser';

interface Props {
  title: string;
  /** It gives way to a screen before it, once that has loaded. */
  isFiller?: boolean;
  children?: ReactNode;
}

export const Doorstep = ({ title, isFiller, children }: Props) => (
  <div className={`doorstep ${isFiller ? 'filler' : ''}`}>
    <p className="eyebrow">Yavin Tabletop</p>
    <h1>{title}</h1>
    {children}
  </div>
);

const TITLES: Record<TurnedAway['cause'], string> = {
  version: 'This page is out of date',
  key: 'That link does not open this table',
  token: 'You are no longer at this table',
  address: 'The host does not answer at this address',
  locked: 'The table is locked',
  full: 'The table is full',
  limit: 'The host has cut this page off',
};

/** For a TV, which cannot scan a code. */
function KeyForm() {
  const [typed, setTyped] = useState('');
  const open = () => {
    location.hash = typed.replace(/.*#|\s/g, '').toLowerCase();
    location.reload();
  };
  return (
    <form onSubmit={(event) => (event.preventDefault(), open())}>
      <p className="muted">Scan the host's code again, or type what follows the # in the link.</p>
      <input
        aria-label="The table's key"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        required
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button className="primary">Open the table</button>
    </form>
  );
}

export function Refused({ why: { cause, message } }: { why: TurnedAway }) {
  return (
    <Doorstep title={TITLES[cause]}>
      <p role="alert">{message}</p>
      {cause === 'key' ? (
        <KeyForm />
      ) : cause === 'full' ? (
        <p className="muted">This page keeps trying.</p>
      ) : (
        <button className="primary" onClick={cause === 'token' ? joinAfresh : () => location.reload()}>
          {cause === 'token' ? 'Join afresh' : 'Try again'}
        </button>
      )}
    </Doorstep>
  );
}
