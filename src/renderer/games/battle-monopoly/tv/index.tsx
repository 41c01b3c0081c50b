import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import { holderName } from '../../../ui/holders';
import type { Status, TvUi } from '../../../ui/tv-ui';
import { monopolyLog } from '../log';
import { Board } from '../panels/Board';
import { Token } from '../pieces/Token';
import type { MonopolyUpdate } from '../state';
import { headlineOf, roundInWords } from '../wording';
import './tv.css';

function Cash({ update: { view } }: { update: MonopolyUpdate }) {
  return (
    <ul className="tv-cash" aria-label="Cash">
      {view.players.map(({ id, cash, isBankrupt }) => (
        <li key={id} className="row" aria-current={view.turn?.player === id || undefined}>
          <Token id={id} />
          <span>{nameOf(id)}</span>
          <b className="money">{isBankrupt ? 'Out' : dollars(cash)}</b>
        </li>
      ))}
    </ul>
  );
}

function status({ view, holders, waitingFor }: MonopolyUpdate): Status {
  const player = view.turn?.player;
  if (!player || view.phase === 'order') return { headline: 'Rolling for order' };
  const other = view.players.find(({ id }) => id === waitingFor[0] && id !== player);
  return {
    headline: `${nameOf(player)}'s turn`,
    who: other ? `Waiting for ${nameOf(other.id)}` : holderName(holders[player]),
    side: sideOf(player),
  };
}

export const monopolyTv: TvUi<MonopolyTypes> = {
  Table: Board,
  Panel: Cash,
  log: monopolyLog,
  round: roundInWords,
  status,
  verdict: headlineOf,
};
