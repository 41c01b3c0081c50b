import type { ReactNode } from 'react';
import { GameMenu, type MenuProps } from './GameMenu';
import { keepFocus } from './pointer';
import { openRules } from './rules/open';
import { UndoButtons } from './UndoButtons';

interface Props extends MenuProps {
  title: string;
  round: string;
  phases: { label: string; isCurrent: boolean }[];
  children?: ReactNode;
}

export function GameBar({ title, round, phases, children, ...menu }: Props) {
  return (
    <header className="top-bar">
      <h1>
        {title} <span>{round}</span>
      </h1>
      <ol aria-label="Phases">
        {phases.map(({ label, isCurrent }) => (
          <li key={label} aria-current={isCurrent ? 'step' : undefined}>
            {label}
          </li>
        ))}
      </ol>
      <div className="status">
        {children}
        <UndoButtons />
        <button className="quiet rules-button" title="Shortcut: F1" onMouseDown={keepFocus} onClick={() => openRules()}>
          Rules
        </button>
        <GameMenu {...menu} />
      </div>
    </header>
  );
}
