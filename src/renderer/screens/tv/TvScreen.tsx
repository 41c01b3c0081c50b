// Game night's second window: the public table, to be read across a room.
import type { HostingView } from '@shared/protocol/party';
import type { Update } from '@shared/protocol/table';
import { memo, type ReactNode } from 'react';
import { reviewIn } from '../../client/review';
import { useApp } from '../../client/store';
import { platform } from '../../platform';
import { linesUpTo, type LogUi } from '../../ui/log-lines';
import type { Status, TvUi } from '../../ui/tv-ui';
import { Finale } from '../ending/Finale';
import { Outcome } from '../ending/Outcome';
import { Formation } from '../game/Formation';
import { classOf, Face, summaryNow } from '../game/log/LogLine';
import { useLastLine } from '../game/log/use-lines';
import { Timeline, TvReview } from '../review';
import { TvInvitation } from './TvInvitation';
import './tv.css';

const LOG_LINES = 4;
/** The winners take the table's whole width. */
const PARADE_WIDTH = 760;

const kindOf = ({ replay, save }: Update) => (replay ? 'Replay' : save ? '' : 'Lesson');

/** The newest line comes first. */
const Log = memo(function Log({ ui }: { ui: LogUi }) {
  const lines = linesUpTo(useLastLine(ui), LOG_LINES).reverse();
  return (
    <section className="tv-log" aria-label="What happened">
      <ol>
        {lines.map(({ start, events }) => {
          const summary = summaryNow({ ui, events });
          return (
            <li key={start} className={classOf(summary)}>
              <p className="log-face">
                <Face ui={ui} events={events} summary={summary} />
              </p>
            </li>
          );
        })}
      </ol>
    </section>
  );
});

function Game({ update, ui, children }: { update: Update; ui: TvUi; children: ReactNode }) {
  const { result, question } = update;
  const { headline, who, side, colour }: Status = result ? { headline: 'Game over' } : ui.status(update);
  const [review, hasReview] = [useApp(reviewIn), useApp((state) => state.review !== null)];
  const panel = <ui.Panel update={update} />;
  return (
    <main className={`tv tv-${update.game}`} data-step={update.step}>
      <header className="top-bar">
        <div>
          <p className="round">{ui.round(update)}</p>
          {ui.BarExtras && <ui.BarExtras update={update} />}
          <span className="eyebrow">{kindOf(update)}</span>
        </div>
      </header>
      <div className="tv-table">
        <ui.Table update={update} />
      </div>
      <div className="tv-side">
        <div className={`panel tv-now ${side ?? ''} ${question ? 'asking' : ''}`} style={{ '--side': colour }}>
          {who && (
            <p className="who clipped">
              <bdi>{who}</bdi>
            </p>
          )}
          <h1>{headline}</h1>
          {question && (
            <section className="tv-question" aria-label="The open question">
              <h2>{ui.promptOf?.(question, update) ?? question.prompt}</h2>
              <ui.Question update={update} question={question} />
            </section>
          )}
        </div>
        {hasReview ? <TvReview update={update}>{panel}</TvReview> : panel}
        <Log ui={ui.log} />
      </div>
      {review && <Timeline update={update} review={review} />}
      {result && (
        <section className={`tv-result ${result.winner}`} aria-label="Result">
          <Outcome update={update} result={result} headline={ui.verdict(update, result)} width={PARADE_WIDTH} />
        </section>
      )}
      {children}
      <Finale />
    </main>
  );
}

/** Otherwise the way in is kept off the TV. */
function isWanted({ gathering, isInviting, isLocked }: HostingView, update: Update | null): boolean {
  if (isLocked) return false;
  const hasRoom = !update?.result && gathering?.places.some(({ heldBy }) => heldBy === 'nobody');
  return isInviting || hasRoom || gathering?.hasBegun === false;
}

export function TvScreen({ uis }: { uis: Map<string, TvUi> }) {
  const update = useApp((state) => state.update);
  const sitting = useApp((state) => state.sitting);
  const ui = update && uis.get(update.game);
  const hosting = useApp((state) => state.hosting);
  const link = hosting && isWanted(hosting, update) && hosting.link;
  const size = !ui ? 'whole' : hosting?.isInviting ? 'over-table' : 'corner';
  const wayIn = link && <TvInvitation link={link} gathering={hosting.gathering} size={size} />;
  if (update && ui)
    return (
      <Game key={sitting} update={update} ui={ui}>
        {wayIn}
      </Game>
    );
  if (wayIn) return <main className="tv-idle">{wayIn}</main>;
  return (
    <main className="tv-idle">
      <Formation side="rebels" width={330} />
      <h1>Yavin Tabletop</h1>
      <p>The table appears here when a game is open. Dials never do.</p>
      {!platform.isGuest && (
        <p className="muted">Drag this window to the TV. A double click or F11 fills the screen.</p>
      )}
    </main>
  );
}
