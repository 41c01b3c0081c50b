// Home's words and buttons. The build also writes them into the page as plain HTML, so this imports nothing that needs a page.
import type { ComponentType } from 'react';

const GAMES = [
  { id: 'trench-run', title: 'Trench Run' },
  { id: 'battle-monopoly', title: 'Battle Monopoly' },
] as const;

export type HomeAction = 'continue' | 'quick' | 'learn' | 'new' | 'campaigns' | 'editor' | 'squads' | 'rules';

interface Props {
  /** Says which game Continue opens. Null if there is none, and undefined until the saves have been read. */
  latest?: string | null;
  onPick?: (action: HomeAction, game: string) => void;
  /** Shows a game's art. The plain page has none, and the same layout. */
  Poster?: ComponentType<{ game: string; kind: 'backdrop' | 'cover' }>;
}

export function HomeMenu({ latest, onPick, Poster }: Props) {
  const doing = (action: HomeAction, game: string = GAMES[0].id) => ({
    'data-action': `${action} ${game}`,
    onClick: () => onPick?.(action, game),
  });
  return (
    <main className="home">
      {Poster && <Poster game={GAMES[0].id} kind="backdrop" />}
      <div className="home-menu">
        <header>
          <h1>Yavin Tabletop</h1>
          <p>Two table games of Rebels and Imperials.</p>
        </header>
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
          <section key={id} className="game-cover">
            <div>
              {Poster && <Poster game={id} kind="cover" />}
              <h2>{title}</h2>
            </div>
            <button
              aria-label={`Quick game: ${title}`}
              className={latest === null && place === 0 ? 'primary' : ''}
              autoFocus={latest === null && place === 0}
              {...doing('quick', id)}
            >
              Quick game
              <small>Start at once against the computer</small>
            </button>
            <button aria-label={`Learn to play: ${title}`} {...doing('learn', id)}>
              Learn to play
              <small>A guided game of about ten minutes</small>
            </button>
          </section>
        ))}
        <div className="home-links">
          <button {...doing('new')}>
            New game
            <small>Choose the game, seats and house rules</small>
          </button>
          <button {...doing('campaigns')}>
            Campaigns
            <small>Saved games, standings and replays</small>
          </button>
          <button {...doing('editor')}>
            Editor
            <small>Make a scenario of your own</small>
          </button>
          <button {...doing('squads')}>
            Squads
            <small>Build your own, or import XWS files</small>
          </button>
          <button {...doing('rules')}>
            Rules
            <small>Search the rules of both games</small>
          </button>
        </div>
      </div>
      <footer className="muted">An unofficial fan project, with no tie to the rights holders.</footer>
    </main>
  );
}
