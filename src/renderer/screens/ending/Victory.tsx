import type { Update } from '@shared/protocol/table';
import { peopleAt, type Result } from '@shared/play';
import { listed } from '@shared/words';
import type { ReactNode } from 'react';
import { usePosters } from '../home/Poster';
import { uiFor } from '../registry';
import { useReply } from '../../client/requests';
import { goHome, goTo, goToSetup, sitDown } from '../../client/navigation';
import { watchFinale } from '../../client/playback';
import { useApp } from '../../client/store';
import { useEarlyInputGuard } from '../../ui/early-input';
import { PARADE } from '../../ui/game-ui';
import { Picture } from '../../ui/Picture';
import { REMATCH } from '../../ui/wording';
import { Chart } from './Chart';
import { LuckTable } from './LuckTable';
import './ending.css';

interface Props {
  update: Update;
  result: Result;
  headline: string;
  children?: ReactNode;
}

/** The result, and the story of how it came about. */
export function Victory({ update: { game, holders, save, view }, result, headline, children }: Props) {
  const story = useReply('story', {});
  const parade = usePosters(game)?.parade(view, result);
  useEarlyInputGuard('ending');
  return (
    <div className="overlay victory" role="dialog" aria-label="The game is over">
      <div className={`dialog ${result.winner}`}>
        <header className="outcome">
          <div>
            <p className="winners clipped">
              {result.winner === 'draw' ? 'Game over' : listed(peopleAt(result.seats, holders)) || 'The computer'}
            </p>
            <h1>{headline}</h1>
            <p className="lead">{result.reason}</p>
          </div>
          <div className="parade">{parade && <Picture art={parade} width={PARADE.width} />}</div>
        </header>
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
          {story && <LuckTable luck={story.luck} />}
        </div>
        {/* A lesson has no save, and its coach has buttons of its own. */}
        {save && (
          <div className="row">
            <button className="primary" title={REMATCH} onClick={() => void sitDown('rematch', { id: save.branch })}>
              Rematch
            </button>
            <button onClick={() => void goToSetup(game, save.campaign)}>New game</button>
            <button onClick={() => void sitDown('openReplay', { id: save.branch })}>Replay</button>
            <button onClick={watchFinale}>Watch the finale</button>
            <button onClick={() => void goTo({ name: 'campaign', id: save.campaign })}>Standings</button>
            <button autoFocus onClick={() => useApp.setState({ isEndingClosed: true })}>
              Look at the table
            </button>
            <button onClick={() => void goHome()}>Home</button>
          </div>
        )}
      </div>
    </div>
  );
}
