import type { BranchSummary, GameRecord } from '@shared/campaigns';
import { SIDES, peopleAt, peopleOn, sideName } from '@shared/play';
import { listed } from '@shared/words';
import { useState } from 'react';
import { GAME_UIS, titleOf } from '../registry';
import { amend, useReply } from '../../client/requests';
import { SavePointList } from '../game/dialogs/SavePoints';
import { goTo, goToSetup, openReview, resume, sitDown } from '../../client/navigation';
import { REMATCH, REVIEW, TRY_AGAIN, when } from '../../ui/wording';
import { LatestGame } from './LatestGame';
import { Standings } from './Standings';
import { CampaignDialog } from './CampaignDialog';
import { exportCampaign } from './files';
import './campaigns.css';

function BranchRow({ game, branch }: { game: GameRecord; branch: BranchSummary }) {
  const { id, name, round, result, holders, playedAt } = branch;
  const winners =
    result &&
    (result.winner === 'draw' ? 'A draw' : `Won by ${listed(peopleAt(result.seats, holders)) || 'the computer'}`);
  const sides = SIDES.filter((side) => game.seats.some((seat) => seat.side === side)).map(
    (side) => `${sideName(side, game.seats)}: ${listed(peopleOn(side, game.seats, holders)) || 'the computer'}`,
  );
  return (
    <li aria-label={name}>
      <p>
        <strong>
          <bdi>{name}</bdi> · {winners ? `${winners} in round` : 'Round'} {round}
        </strong>
        <small>{[...sides, when(playedAt)].join(' · ')}</small>
      </p>
      {result && game.branches.length > 1 && (
        <label className="check" title="The standings count one branch of each game.">
          <input
            type="radio"
            name={`counted-${game.id}`}
            checked={game.counted === id}
            onChange={() => void amend('countBranch', { id })}
          />
          Counts
        </label>
      )}
      <button onClick={() => resume(id)}>{result ? 'Ending' : 'Continue'}</button>
      <button onClick={() => void sitDown('openReplay', { id })}>Replay</button>
      {result && (
        <button title={REVIEW} onClick={() => void openReview(id)}>
          Review
        </button>
      )}
      {result && (
        <button title={game.isChallenge ? TRY_AGAIN : REMATCH} onClick={() => void sitDown('rematch', { id })}>
          {game.isChallenge ? 'Try again' : 'Rematch'}
        </button>
      )}
    </li>
  );
}

function GamePanel({ game, number }: { game: GameRecord; number: number }) {
  return (
    <section className="panel" aria-label={`Game ${number}`}>
      <h2>
        Game {number}: <bdi>{titleOf(game)}</bdi> {game.isFriendly && <small>friendly</small>}
      </h2>
      {game.problem && <p className="warning">{game.problem}</p>}
      <ul className="listing">
        {!game.problem && game.branches.map((branch) => <BranchRow key={branch.id} game={game} branch={branch} />)}
      </ul>
      <SavePointList points={game.savePoints} />
    </section>
  );
}

export function CampaignScreen({ id }: { id: number }) {
  const campaign = useReply('campaign', { id });
  const [isEditing, setEditing] = useState(false);
  return (
    <main className="setup">
      <header>
        <h1 className="clipped campaign-name">
          <bdi>{campaign?.name}</bdi>
        </h1>
        <div className="row">
          <button onClick={() => setEditing(true)}>Name and players</button>
          <button onClick={() => void exportCampaign(id)}>Export</button>
          <button
            className="primary"
            onClick={() =>
              void goToSetup(campaign?.games.findLast(({ problem }) => !problem)?.game ?? GAME_UIS[0].id, id)
            }
          >
            New game
          </button>
        </div>
      </header>
      <div className="campaign">
        <div className="scroll">
          {campaign?.games.map((game, place) => <GamePanel key={game.id} game={game} number={place + 1} />).reverse()}
          {campaign?.games.length === 0 && <p className="muted">No game yet. Start one with New game.</p>}
        </div>
        {campaign && (
          <div className="scroll">
            <section className="panel">
              <h2>Standings</h2>
              {campaign.standings.length > 0 ? (
                <Standings {...campaign} />
              ) : (
                <p className="muted">No person has played.</p>
              )}
            </section>
            {campaign.latest && (
              <div className="panel campaign-card">
                <LatestGame campaign={campaign} />
              </div>
            )}
          </div>
        )}
      </div>
      <footer className="row">
        <button onClick={() => void goTo({ name: 'campaigns', inBin: false })}>All campaigns</button>
      </footer>
      {isEditing && campaign && <CampaignDialog campaign={campaign} onClose={() => setEditing(false)} />}
    </main>
  );
}
