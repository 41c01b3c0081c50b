import { MAX_SEED } from '@shared/play';
import { useState } from 'react';
import { Check, Tabs } from '../ui/controls';
import { KnownPeople } from '../ui/holders';
import { Poster } from './home/Poster';
import { InviteButton } from './hosting/HostingControl';
import { useOffer } from './hosting/use-offer';
import { GAME_UIS, uiFor } from './registry';
import type { SetupFrameProps } from '../ui/game-ui';
import { goHome, goTo } from '../client/navigation';
import { useApp } from '../client/store';
import { FRIENDLY } from '../ui/wording';

/** What every set-up screen has: the choice of game, the seed, the invitation and the way to start. */
export function SetupFrame({ title, lead, footer, children, ...form }: SetupFrameProps) {
  const { game, canStart } = form;
  const [seed, setSeed] = useState('');
  const [friendly, setFriendly] = useState(false);
  const campaign = useApp(({ screen }) => (screen.name === 'setup' ? screen.campaign : null));
  const from = useApp(({ screen }) => (screen.name === 'setup' ? screen.from : undefined));
  const back = from ?? (campaign && ({ name: 'campaign', id: campaign.id } as const));
  const start = useOffer(form, campaign ? { campaign: campaign.id } : {});
  return (
    <form
      className="setup"
      onSubmit={(event) => {
        event.preventDefault();
        void start({ friendly, ...(seed && { seed: Number(seed) }) });
      }}
    >
      <Poster game={game} kind="backdrop" />
      <header className="with-games">
        <div>
          <h1>{title}</h1>
          <p className="muted">
            {campaign && (
              <>
                For <bdi>{campaign.name}</bdi>.{' '}
              </>
            )}
            {lead}
          </p>
        </div>
        <InviteButton />
        <Tabs
          label="Game"
          values={GAME_UIS}
          picked={uiFor(game)}
          onPick={({ id }) => useApp.setState({ screen: { name: 'setup', game: id, campaign } })}
        >
          {({ id, shortTitle }) => (
            <>
              <Poster game={id} kind="cover" />
              <span>{shortTitle}</span>
            </>
          )}
        </Tabs>
      </header>
      {children}
      <KnownPeople names={campaign?.people ?? []} />
      <footer className="row">
        {footer}
        <Check title={FRIENDLY} checked={friendly} onChange={setFriendly}>
          Friendly game: undo past rolls
        </Check>
        <label className="check pushes" title="The same seed and the same choices give the same game.">
          Dice seed
          <input
            type="number"
            min={0}
            max={MAX_SEED}
            step={1}
            placeholder="random"
            value={seed}
            onChange={(event) => setSeed(event.target.value)}
          />
        </label>
        <button type="button" onClick={() => void (back ? goTo(back) : goHome())}>
          Back
        </button>
        <button className="primary" disabled={!canStart}>
          Start the game
        </button>
      </footer>
    </form>
  );
}
