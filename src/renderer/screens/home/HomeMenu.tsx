// Home's words and buttons. The build also writes them into the page as plain HTML, so this imports nothing that needs a page.
import type { ComponentType, ReactNode } from 'react';

export type HomeAction =
  | 'continue'
  | 'quick'
  | 'change'
  | 'learn'
  | 'challenges'
  | 'editor'
  | 'new'
  | 'campaigns'
  | 'scenarios'
  | 'squads'
  | 'rules';

const LEARN = { action: 'learn', label: 'Learn to play', hint: 'A guided game of about ten minutes' } as const;

/** Each has a second way in, on its cover. */
const GAMES = [
  { id: 'trench-run', title: 'Trench Run', other: LEARN },
  { id: 'battle-monopoly', title: 'Battle Monopoly', other: LEARN },
  { id: 'dogfight', title: 'Dogfight', other: { action: 'new', label: 'Pick squads', hint: 'Set up a dogfight' } },
] as const;

const CHALLENGES = {
  id: 'scenario',
  title: 'Challenges',
  other: { action: 'editor', label: 'Editor', hint: 'Make a scenario of your own' },
} as const;

const LINKS: [action: HomeAction, label: string, hint: string][] = [
  ['new', 'New game', 'Seats and rules'],
  ['campaigns', 'Campaigns', 'Saved games'],
  ['scenarios', 'Scenarios', 'Make and share'],
  ['squads', 'Squads', 'Build or import'],
  ['rules', 'Rules', 'Search them'],
];

const SLIDERS = (
  <svg viewBox="0 0 20 20" aria-hidden>
    <path d="M2 4.5h16M2 10h16M2 15.5h16" />
    <circle cx="13" cy="4.5" r="2.1" />
    <circle cx="6.5" cy="10" r="2.1" />
    <circle cx="11.5" cy="15.5" r="2.1" />
  </svg>
);

interface Props {
  /** Says which game Continue opens. Null if there is none, and undefined until the saves have been read. */
  latest?: string | null;
  /** Each game's quick game in words, once the saves have been read. */
  quick?: Record<string, string>;
  onPick?: (action: HomeAction, game: string) => void;
  /** Shows a game's art. The plain page has none, and the same layout. */
  Poster?: ComponentType<{ game: string; kind: 'backdrop' | 'cover' }>;
}

export function HomeMenu({ latest, quick, onPick, Poster }: Props) {
  const doing = (action: HomeAction, game: string = GAMES[0].id) => ({
    'data-action': `${action} ${game}`,
    onClick: () => onPick?.(action, game),
  });
  const cover = ({ id, title, other }: (typeof GAMES)[number] | typeof CHALLENGES, buttons: ReactNode) => (
    <section key={id} className="game-cover">
      {Poster && <Poster game={id} kind="cover" />}
      <h2>{title}</h2>
      <div className="main-way">{buttons}</div>
      <button
        className="other-way"
        aria-label={`${other.label}: ${title}`}
        title={other.hint}
        {...doing(other.action, id)}
      >
        {other.label}
      </button>
    </section>
  );
  return (
    <main className="home">
      {Poster && <Poster game={GAMES[0].id} kind="backdrop" />}
      <div className="home-menu">
        <header>
          <h1>Yavin Tabletop</h1>
          <p>Rebels and Imperials, for ten minutes or a whole evening.</p>
        </header>
        <button
          className={latest ? 'primary' : ''}
          disabled={latest === null}
          autoFocus={latest !== null}
          {...doing('continue')}
        >
          Continue
          <small className="clipped" {...(latest && { elementtiming: 'latest' })}>
            {latest === null ? 'No game is under way' : (latest ?? 'Your latest game')}
          </small>
        </button>
        {GAMES.map((game, place) =>
          cover(
            game,
            <>
              <button
                aria-label={`Quick game: ${game.title}`}
                aria-describedby={quick && `quick-${game.id}`}
                className={latest === null && place === 0 ? 'primary' : ''}
                autoFocus={latest === null && place === 0}
                {...doing('quick', game.id)}
              >
                Quick game
                <small id={quick && `quick-${game.id}`} className="clipped">
                  {quick?.[game.id] ?? 'Against the computer'}
                </small>
              </button>
              <button
                className="change-quick"
                aria-label={`Side, level and size: ${game.title}`}
                aria-haspopup="dialog"
                title="Change the side, level and size"
                {...doing('change', game.id)}
              >
                {SLIDERS}
              </button>
            </>,
          ),
        )}
        {cover(
          CHALLENGES,
          <button {...doing('challenges')}>
            Take a challenge
            <small className="clipped">Six short missions, from easy to very hard</small>
          </button>,
        )}
        <div className="home-links">
          {LINKS.map(([action, label, hint]) => (
            <button key={action} {...doing(action)}>
              {label}
              <small>{hint}</small>
            </button>
          ))}
        </div>
      </div>
      <footer className="muted">An unofficial fan project, with no tie to the rights holders.</footer>
    </main>
  );
}
