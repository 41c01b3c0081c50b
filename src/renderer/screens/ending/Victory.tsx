import type { Update } from '@shared/protocol/table';
import { peopleAt, type Result } from '@shared/play';
import type { ReactNode } from 'react';
import { uiFor } from '../registry';
import { useReply } from '../../client/requests';
import { goHome, goTo, goToSetup, openReview, sitDown } from '../../client/navigation';
import { useParty } from '../../client/party';
import { watchFinale } from '../../client/playback';
import { useApp } from '../../client/store';
import { platform } from '../../platform';
import { useEarlyInputGuard } from '../../ui/early-input';
import { PARADE } from '../../ui/game-ui';
import { REMATCH, REVIEW, TRY_AGAIN } from '../../ui/wording';
import { Chart } from './Chart';
import { LuckTable } from './LuckTable';
import { Outcome } from './Outcome';
import './ending.css';

interface Props {
  update: Update;
  result: Result;
  headline: string;
  children?: ReactNode;
}

/** What the host may play next. A challenge keeps its sides. */
function WaysOn({ game, save, isWon }: { game: string; save: NonNullable<Update['save']>; isWon: boolean }) {
  const { branch: id, campaign, attempt } = save;
  const leadsOn = isWon && Boolean(attempt?.next);
  return (
    <>
      <button
        className={leadsOn ? '' : 'primary'}
        title={attempt ? TRY_AGAIN : REMATCH}
        onClick={() => void sitDown('rematch', { id })}
      >
        {attempt ? 'Try again' : 'Rematch'}
      </button>
      {attempt?.next && (
        <button
          className={leadsOn ? 'primary' : ''}
          title={attempt.next}
          onClick={() => void sitDown('nextChallenge', { id })}
        >
          Next challenge
        </button>
      )}
      {attempt ? (
        <button onClick={() => void goTo({ name: 'scenarios', list: 'challenges' })}>Challenges</button>
      ) : (
        <button onClick={() => void goToSetup(game, campaign)}>New game</button>
      )}
    </>
  );
}

/** The result, and the story of how it came about. */
export function Victory({ update, result, headline, children }: Props) {
  const { game, save } = update;
  const story = useReply('story', {});
  const { isHost } = platform;
  const mayRematch = useParty(({ party }) => party?.hasHost);
  const isWon = peopleAt(result.seats, update.holders).length > 0;
  useEarlyInputGuard('ending');
  return (
    <div className="overlay victory" role="dialog" aria-label="The game is over">
      <div className={`dialog ${result.winner}`}>
        <Outcome update={update} result={result} headline={headline} width={PARADE.width} />
        <div className={children ? 'story scroll with-standings' : 'story scroll'} tabIndex={0}>
          {children}
          <dl className="figures">
            {story?.figures.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {story && <Chart chart={story.chart} colourOf={uiFor(game).colourOf} />}
          {story && <LuckTable luck={story.luck} seats={update.view.seats} />}
        </div>
        {/* A lesson has no save, and its coach has buttons of its own. */}
        {save && (
          <div className="row">
            {isHost && (
              <>
                <WaysOn game={game} save={save} isWon={isWon} />
                <button title={REVIEW} onClick={() => void openReview(save.branch)}>
                  Review
                </button>
                <button onClick={() => void sitDown('openReplay', { id: save.branch })}>Replay</button>
              </>
            )}
            {mayRematch && <p className="muted">The host can start {save.attempt ? 'another try' : 'a rematch'}.</p>}
            <button onClick={watchFinale}>Watch the finale</button>
            {isHost && <button onClick={() => void goTo({ name: 'campaign', id: save.campaign })}>Standings</button>}
            <button autoFocus onClick={() => useApp.setState({ isEndingClosed: true })}>
              Look at the table
            </button>
            {isHost && <button onClick={() => void goHome()}>Home</button>}
          </div>
        )}
      </div>
    </div>
  );
}
