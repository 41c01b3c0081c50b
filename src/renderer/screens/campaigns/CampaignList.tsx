import { PAGE_SIZE, type CampaignSummary } from '@shared/campaigns';
import { count, listed } from '@shared/words';
import { useState } from 'react';
import { DeleteDialog } from '../../ui/DeleteDialog';
import { amend, useReply } from '../../client/requests';
import { goHome, goTo, openReview, resume } from '../../client/navigation';
import { firstClickOnly } from '../../ui/input';
import { REVIEW } from '../../ui/wording';
import { showSheet } from '../window/window-state';
import { inform } from '../../client/store';
import { LatestGame } from './LatestGame';
import { CampaignDialog } from './CampaignDialog';
import { exportCampaign, importCampaign } from './files';
import './campaigns.css';

type Asking = { about: 'name'; campaign: CampaignSummary | null } | { about: 'destroying'; campaign: CampaignSummary };

const restore = (id: number) => void amend('deleteCampaign', { id, deleted: false });

async function moveToBin({ id, name }: CampaignSummary): Promise<void> {
  if ((await amend('deleteCampaign', { id, deleted: true })) === null)
    inform(`“${name}” is in the bin.`, { label: 'Undo', act: () => restore(id) });
}

interface CardProps {
  campaign: CampaignSummary;
  inBin: boolean;
  ask: (asking: Asking) => void;
}

function CampaignCard({ campaign, inBin, ask }: CardProps) {
  const { id, name, people, games, latest } = campaign;
  // The cards shift as one is added or removed, so a double click would act on another.
  const quiet = (label: string, act: () => unknown) => (
    <button className="quiet" onClick={firstClickOnly(() => void act())}>
      {label}
    </button>
  );
  return (
    <article className="panel campaign-card" aria-label={name}>
      <LatestGame campaign={campaign}>
        <h2 className="clipped">
          <bdi>{name}</bdi>
        </h2>
        <small className="clipped">{[count(games, 'game'), listed(people)].filter(Boolean).join(' · ')}</small>
      </LatestGame>
      <div className="row">
        {inBin ? (
          <>
            <button onClick={firstClickOnly(() => restore(id))}>Restore</button>
            {quiet('Delete for good', () => ask({ about: 'destroying', campaign }))}
          </>
        ) : (
          <>
            {latest && !latest.isOver && latest.view !== null && (
              <button className="primary" onClick={() => resume(latest.branch)}>
                Continue
              </button>
            )}
            {latest?.isOver && latest.view !== null && (
              <button title={REVIEW} onClick={() => void openReview(latest.branch)}>
                Review
              </button>
            )}
            <button onClick={() => void goTo({ name: 'campaign', id })}>Open</button>
            {quiet('Rename', () => ask({ about: 'name', campaign }))}
            {quiet('Duplicate', () => amend('duplicateCampaign', { id }))}
            {quiet('Export', () => exportCampaign(id))}
            {quiet('Delete', () => moveToBin(campaign))}
          </>
        )}
      </div>
    </article>
  );
}

export function CampaignList({ inBin }: { inBin: boolean }) {
  const [page, setPage] = useState(0);
  const [asking, ask] = useState<Asking | null>(null);
  const listing = useReply('campaigns', { page, inBin });
  const pages = Math.max(1, Math.ceil(((inBin ? listing?.deleted : listing?.kept) ?? 0) / PAGE_SIZE));
  if (listing && page >= pages) setPage(pages - 1);
  return (
    <main className="setup">
      <header>
        <div>
          <h1>{inBin ? 'The bin' : 'Campaigns'}</h1>
          <p className="muted">
            {inBin
              ? 'Deleted campaigns stay here until you restore them or delete them for good.'
              : 'Every game is kept. Drop a campaign file on the window to import it.'}
          </p>
        </div>
        {!inBin && (
          <div className="row">
            <button onClick={() => void importCampaign()}>Import</button>
            <button className="primary" onClick={() => ask({ about: 'name', campaign: null })}>
              New campaign
            </button>
          </div>
        )}
      </header>
      <div key={page} className="card-grid scroll">
        {listing?.campaigns.map((campaign) => (
          <CampaignCard key={campaign.id} campaign={campaign} inBin={inBin} ask={ask} />
        ))}
        {listing?.campaigns.length === 0 && (
          <p className="muted">{inBin ? 'The bin is empty.' : 'Nothing has been played yet.'}</p>
        )}
      </div>
      <footer className="row">
        <button onClick={() => void goHome()}>Home</button>
        {!inBin && <button onClick={() => showSheet('backups')}>Restore from a backup</button>}
        <button className="pushes" onClick={() => void goTo({ name: 'campaigns', inBin: !inBin })}>
          {inBin ? 'Back to the campaigns' : `Bin (${listing?.deleted ?? 0})`}
        </button>
        {pages > 1 && (
          <>
            <button disabled={page === 0} onClick={() => setPage(page - 1)}>
              Newer
            </button>
            <span className="muted">
              Page {page + 1} of {pages}
            </span>
            <button disabled={page === pages - 1} onClick={() => setPage(page + 1)}>
              Older
            </button>
          </>
        )}
      </footer>
      {asking?.about === 'name' && <CampaignDialog campaign={asking.campaign} onClose={() => ask(null)} />}
      {asking?.about === 'destroying' && (
        <DeleteDialog
          title="Delete for good?"
          destroy={() => amend('destroyCampaign', { id: asking.campaign.id })}
          onClose={() => ask(null)}
        >
          “{asking.campaign.name}” and its {count(asking.campaign.games, 'game')} cannot be brought back after this.
        </DeleteDialog>
      )}
    </main>
  );
}
