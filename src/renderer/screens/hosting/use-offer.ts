import type { Request } from '@shared/protocol/messages';
import { useEffect, useLayoutEffect, useReducer } from 'react';
import { sitDown } from '../../client/navigation';
import { tryRequest } from '../../client/requests';
import { useApp } from '../../client/store';
import type { SetupFrameProps } from '../../ui/game-ui';
import { planOf, useLobby, usePlaces } from '../../ui/lobby';

type Form = Pick<SetupFrameProps, 'game' | 'setup' | 'offered' | 'holders' | 'canStart'>;
type Plan = Request<'offerGame'>['plan'];

/** A form that is half typed is refused, and guests keep the last whole one. */
const offer = (plan: Plan) => tryRequest('offerGame', { plan });

/** Keeps guests' lobby in step with a set-up form. It gives the way to start the game, which seats them. */
export function useOffer({ game, setup, offered = setup, holders, canStart }: Form, campaign: { campaign?: number }) {
  const isHosting = useApp(({ hosting }) => hosting !== null);
  const choices = useLobby((lobby) => lobby.choices);
  const plan = { game, setup, ...campaign, ...planOf({ holders, choices }, usePlaces()) };
  const shown = isHosting && canStart ? JSON.stringify({ ...plan, setup: offered }) : null;
  const [starts, countStart] = useReducer((count: number) => count + 1, 0);

  useLayoutEffect(() => useLobby.setState({ holders }), [holders]);
  useEffect(() => void (shown && offer(JSON.parse(shown) as Plan)), [shown, starts]);
  useEffect(() => (isHosting ? () => void offer(null) : undefined), [isHosting]);
  useEffect(() => () => useLobby.setState(useLobby.getInitialState()), []);

  return async (options: Pick<Request<'newGame'>, 'seed' | 'friendly'>) => {
    // The seats that were only on offer are left out now, and come back if the game is refused.
    if (isHosting) void offer(plan);
    await sitDown('newGame', { game, setup, holders: isHosting ? plan.holders : holders, ...campaign, ...options });
    countStart();
  };
}
