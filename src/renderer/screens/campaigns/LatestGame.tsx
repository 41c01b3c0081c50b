import type { CampaignSummary, LatestPlay } from '@shared/campaigns';
import { Component, type ReactNode } from 'react';
import { findUi, titleOf } from '../registry';
import { when } from '../../ui/wording';

/** A picture that cannot be drawn must not take the whole list with it. */
class HiddenIfBroken extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };
  static getDerivedStateFromError = () => ({ hasFailed: true });
  override render = () => !this.state.hasFailed && this.props.children;
}

function TablePicture({ latest }: { latest: LatestPlay | null }) {
  const Thumbnail = latest && findUi(latest.game)?.Thumbnail;
  const picture = Thumbnail && latest.view && <Thumbnail view={latest.view} />;
  return (
    <div className="table-picture" role="img" aria-label={picture ? 'The table' : 'No picture'}>
      {picture ? (
        <HiddenIfBroken>{picture}</HiddenIfBroken>
      ) : (
        <span className="muted">{latest ? 'Damaged' : 'No game yet'}</span>
      )}
    </div>
  );
}

/** The game played last: its table, its round, whose turn it is and when it was played. */
export function LatestGame({
  campaign: { latest, playedAt },
  children,
}: {
  campaign: Pick<CampaignSummary, 'latest' | 'playedAt'>;
  children?: ReactNode;
}) {
  return (
    <>
      <TablePicture latest={latest} />
      <div className="game-summary">
        {children}
        {latest && (
          <p>
            <bdi>{titleOf(latest)}</bdi> · {latest.isOver ? 'ended in round' : 'round'} {latest.round}
          </p>
        )}
        {latest && <p className={latest.isOver ? 'muted' : 'turn'}>{latest.status}</p>}
        <small>
          {latest ? 'Played' : 'Made'} {when(playedAt)}
        </small>
      </div>
    </>
  );
}
