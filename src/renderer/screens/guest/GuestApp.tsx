import { useParty } from '../../client/party';
import { useApp } from '../../client/store';
import { useIsPhone } from '../../client/viewport';
import { Notice } from '../Notice';
import { GAME_SCREENS } from '../tables';
import { PHONE_SCREENS } from './tables';
import { TakeSeat } from './TakeSeat';

function Current() {
  const { party, turnedAway } = useParty();
  const game = useApp((state) => state.update?.game);
  const sitting = useApp((state) => state.sitting);
  if (turnedAway) return <p role="alert">{turnedAway.message}</p>;
  if (!party?.gathering) return <p>Waiting for the host.</p>;
  const { gathering, you } = party;
  const screens = useIsPhone.getState() ? PHONE_SCREENS : GAME_SCREENS;
  const Screen = game && (you.seats.length > 0 || you.isWatching) && screens.get(game);
  return Screen ? <Screen key={sitting} /> : <TakeSeat gathering={gathering} you={you} />;
}

export const GuestApp = () => (
  <>
    <Current />
    <Notice />
  </>
);
