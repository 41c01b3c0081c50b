import { peopleAt } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { memo } from 'react';
import type { TableUi } from '../../ui/game-ui';
import { keepFocus } from '../../ui/input';
import { openRules } from '../../ui/rule-links';
import { uiFor } from '../registry';
import { GameMenu, Pace } from './GameMenu';
import { UndoButtons } from './UndoButtons';

/** Each person once, with their side if they have only one. */
function People({ update: { view, holders, decisions, waitingFor } }: { update: Update }) {
  const asked = decisions.find(({ optional }) => !optional)?.seat;
  const deciding = peopleAt(asked ? [asked] : waitingFor, holders);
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

export const TopBar = memo(function TopBar({ update, parts }: { update: Update; parts: TableUi }) {
  return (
    <header className="top-bar">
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
        <Pace />
        <UndoButtons />
        <button className="quiet" title="Shortcut: F1" onMouseDown={keepFocus} onClick={() => openRules()}>
          Rules
        </button>
        <GameMenu update={update} extras={parts.MenuExtras && <parts.MenuExtras update={update} />} />
      </div>
    </header>
  );
});
