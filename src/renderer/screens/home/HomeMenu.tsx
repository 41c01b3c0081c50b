// Home's words and buttons. The build also writes them into the page as plain HTML, so this imports nothing that needs a page.
import type { ReactNode } from 'react';

const GAMES = [
  { id: 'trench-run', title: 'Trench Run' },
  { id: 'battle-monopoly', title: 'Battle Monopoly' },
] as const;

export type HomeAction = 'continue' | 'quick' | 'learn' | 'new' | 'campaigns' | 'squads' | 'rules';

interface Props {
  /** Says which game Continue opens. Null if there is none, and undefined until the saves have been read. */
  latest?: string | null;
  onPick?: (action: HomeAction, game: string) => void;
  /** The scenery behind the menu. */
  children?: ReactNode;
}

export function HomeMenu({ latest, onPick, children }: Props) {
  const doing = (action: HomeAction, game: string = GAMES[0].id) => ({
    'data-action': `${action} ${game}`,
    onClick: () => onPick?.(action, game),
  });
  return (
    <main className="home">
      {children}
      <div className="home-menu">
        <h1>Yavin Tabletop</h1>
        <p className="muted">Two table games of Rebels and Imperials.</p>
        <button
          className={latest ? 'primary' : ''}
          disabled={latest === null}
          autoFocus={latest !== null}
          {...doing('continue')}
        >
          Continue
          <small {...(latest && { elementtiming: 'latest' })}>
            {latest === null ? 'No game is under way' : (latest ?? 'Your latest game')}
          </small>
        </button>
        {GAMES.map(({ id, title }, place) => (
          <button
            key={id}
            aria-label={`Quick game: ${title}`}
            className={latest === null && place === 0 ? 'half primary' : 'half'}
            autoFocus={latest === null && place === 0}
            {...doing('quick', id)}
          >
            Quick game: {title}
            <small>Start at once against the computer</small>
          </button>
        ))}
        {GAMES.map(({ id, title }) => (
          <button key={id} aria-label={`Learn to play: ${title}`} className="half" {...doing('learn', id)}>
            Learn to play: {title}
            <small>A guided game of about ten minutes</small>
          </button>
        ))}
        <button className="half" {...doing('new')}>
          New game
          <small>Choose the game, seats and house rules</small>
        </button>
        <button className="half" {...doing('campaigns')}>
          Campaigns
          <small>Saved games, standings and replays</small>
        </button>
        <button className="half" {...doing('squads')}>
          Squads
          <small>Build your own, or import XWS files</small>
        </button>
        <button className="half" {...doing('rules')}>
          Rules
          <small>Search the rules of both games</small>
        </button>
      </div>
      <footer className="muted">An unofficial fan project, with no tie to the rights holders.</footer>
    </main>
  );
}
