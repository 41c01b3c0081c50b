// Every game's screen on a phone: the game's own parts, and what lies over them.
import { useApp } from '../../client/store';
import type { TableUi } from '../../ui/game-ui';
import type { PhoneUi } from '../../ui/phone-ui';
import { HandoverPrompt } from '../game/dialogs/Handovers';
import { Overlays, Root, StandIns, useShowsVerdict } from '../game/frame';
import { GameMenu } from '../game/GameMenu';
import { Log } from '../game/log/Log';
import { PhoneReview } from '../review';
import './phone.css';
import './sheets.css';

export function PhoneScreen({ ui, parts }: { ui: PhoneUi; parts: TableUi }) {
  const update = useApp((state) => state.update);
  const showsVerdict = useShowsVerdict();
  const hasReview = useApp(({ review }) => review !== null);
  if (!update) return null;
  const menu = (
    <button className="quiet phone-menu" aria-label="Menu" popoverTarget="game-menu">
      <svg viewBox="0 0 22 22" aria-hidden>
        <path d="M3 5h16M3 11h16M3 17h16" />
      </svg>
    </button>
  );
  return (
    <Root update={update} className="phone">
      <div className="phone-parts" inert={showsVerdict}>
        <ui.Screen update={update} menu={menu} log={<Log ui={parts.log} />} />
      </div>
      {hasReview && <PhoneReview update={update} />}
      <StandIns update={update} />
      <HandoverPrompt update={update} />
      <GameMenu update={update} parts={parts} />
      <Overlays update={update} parts={parts} />
    </Root>
  );
}
