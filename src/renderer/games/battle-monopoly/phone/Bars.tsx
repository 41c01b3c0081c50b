// The bars above and below every tab.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { hasFights } from '@shared/battle-monopoly/systems';
import { playerIn } from '@shared/battle-monopoly/table';
import { totalOf } from '@shared/parts';
import { levelOf } from '@shared/play';
import type { ReactNode } from 'react';
import { TimeLeft } from '../clock/TimeLeft';
import { Portrait } from '../pieces/Token';
import { nowPlaying, personAt } from '../players/standing';
import { leadingSeat } from '../players/viewer';
import { useUi, type MonopolyUpdate, type Tab } from '../state';
import { roundInWords, whyOut } from '../wording';

function titleOf({ view, holders, decisions, result }: MonopolyUpdate, seat: CharacterId | undefined): ReactNode {
  const player = nowPlaying(view);
  const name = (id: CharacterId) => <bdi>{(!levelOf(holders[id]) && personAt(holders, id)) || nameOf(id)}</bdi>;
  if (result) return 'The game is over';
  if (seat && seat === player && !levelOf(holders[seat])) return <>Your turn, {name(seat)}</>;
  if (seat && decisions.length > 0) return <>Your call, {name(seat)}</>;
  return player ? <>{name(player)}'s turn</> : 'Rolling for order';
}

/** A spectator is shown whoever has the turn. */
export function Header({ update, menu }: { update: MonopolyUpdate; menu: ReactNode }) {
  const { view, aids } = update;
  const seat = leadingSeat(update);
  const id = seat ?? view.turn?.player ?? view.order[0] ?? view.players[0]?.id;
  if (!id) return null;
  const [player, sheet] = [playerIn(view, id), aids.sheets[id]];
  const strength = hasFights(view.settings)
    ? `ATT ${totalOf(sheet?.attack ?? [])} · DEF ${totalOf(sheet?.defense ?? [])}`
    : `worth ${dollars(totalOf(sheet?.netWorth ?? []))}`;
  return (
    <header className="phone-header" data-player={id}>
      <Portrait id={id} />
      <h1 className="clipped">{titleOf(update, seat)}</h1>
      <b className="money">{dollars(player.cash)}</b>
      <p className="clipped">
        {nameOf(id)} · {!seat ? 'you are watching' : player.isBankrupt ? whyOut(player) : strength}
      </p>
      <small>{roundInWords(update)}</small>
      {menu}
      <TimeLeft update={update} />
    </header>
  );
}

const ICONS: Record<Tab, string> = {
  turn: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01',
  board: 'M4 4h16v16H4zM9 9h6v6H9zM9 4v5H4M15 20v-5h5',
  mine: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20a7 5.5 0 0 1 14 0',
  log: 'M5 6h14M5 12h14M5 18h9',
};

/** A decision never changes the tab or moves a button, since a thumb may be on its way. Its tab lights up instead. */
export function TabBar({ update }: { update: MonopolyUpdate }) {
  const open = useUi((ui) => ui.tab);
  const isCalling = update.decisions.length > 0 && open !== 'turn';
  const tabs: [Tab, string][] = [
    ['turn', isCalling ? 'Your move' : 'Turn'],
    ['board', 'Board'],
    ['mine', leadingSeat(update) ? 'Mine' : 'Players'],
    ['log', 'Log'],
  ];
  return (
    <nav className="phone-tabs" aria-label="Tabs">
      {tabs.map(([tab, label]) => (
        <button
          key={tab}
          className={isCalling && tab === 'turn' ? 'primary' : ''}
          aria-current={tab === open}
          onClick={() => useUi.setState({ tab, pinnedSpace: null })}
        >
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d={ICONS[tab]} />
          </svg>
          {label}
        </button>
      ))}
    </nav>
  );
}
