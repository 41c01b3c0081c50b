import { everyoneIn, peopleAt, peopleOn } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { useApp } from '../../client/store';
import { platform } from '../../platform';
import type { TableUi } from '../../ui/game-ui';
import { keepFocus } from '../../ui/input';
import { openRules } from '../../ui/rule-links';
import { HostingControl } from '../hosting/HostingControl';
import { uiFor } from '../registry';
import { GameMenu, Pace } from './GameMenu';
import { UndoButtons } from './UndoButtons';

/** With more, a small window shows only the current phase. */
const ROOM_FOR_PEOPLE = 3;

/** Each person once, with their side if they have only one. */
function People({ update: { view, holders, decisions, waitingFor, curtain, seats } }: { update: Update }) {
  const asked = decisions.find(({ optional }) => !optional)?.seat;
  const here = curtain ? peopleOn(curtain, view.seats, holders) : peopleAt(asked ? [asked] : waitingFor, holders);
  const elsewhere = waitingFor.filter((seat) => !seats.includes(seat));
  const deciding = [...here, ...peopleAt(elsewhere, holders)];
  const sides = new Map<string, string>();
  for (const { id, side } of view.seats)
    for (const name of peopleAt([id], holders)) sides.set(name, (sides.get(name) ?? side) === side ? side : '');
  if (sides.size === 0) return null;
  return (
    <ul className="at-table" style={{ '--people': sides.size }} aria-label="At the table">
      {[...sides].map(([name, side]) => (
        <li key={name} className={side} title={name} aria-current={deciding.includes(name) || undefined}>
          <bdi className="clipped">{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function TopBar({ update, parts }: { update: Update; parts: TableUi }) {
  // The host's count of guests takes some of the room.
  const isHosting = useApp(({ hosting }) => hosting !== null);
  const isCrowded = !parts.showsPeople && everyoneIn(update.holders).length > ROOM_FOR_PEOPLE;
  const isPacked = isHosting && isCrowded;
  return (
    <header
      className={`top-bar ${isPacked ? 'packed' : isCrowded || (isHosting && !parts.showsPeople) ? 'crowded' : ''}`}
    >
      <div>
        <h1>
          <span className="visually-hidden">{uiFor(update.game).shortTitle} </span>
          {parts.round(update)}
        </h1>
        {parts.BarExtras && <parts.BarExtras update={update} />}
      </div>
      <ol className="phases" aria-label="Phases">
        {parts.phases(update).map(({ label, isCurrent }) => (
          <li key={label} aria-current={isCurrent ? 'step' : undefined}>
            {label}
          </li>
        ))}
      </ol>
      <div className="status">
        {!parts.showsPeople && <People update={update} />}
        {platform.isHost && <HostingControl />}
        {platform.isHost && <Pace />}
        <UndoButtons />
        <button className="quiet" title="Shortcut: F1" onMouseDown={keepFocus} onClick={() => openRules()}>
          Rules
        </button>
        <button className="quiet" popoverTarget="game-menu" onMouseDown={keepFocus}>
          Menu
        </button>
        <GameMenu update={update} parts={parts} />
      </div>
    </header>
  );
}
