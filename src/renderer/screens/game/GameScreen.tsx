import type { Update } from '@shared/protocol/table';
import { memo, type ReactNode } from 'react';
import { useRecord } from '../../client/record';
import { reviewIn } from '../../client/review';
import { useApp } from '../../client/store';
import { platform } from '../../platform';
import { lazily, type TableUi } from '../../ui/game-ui';
import { ReviewColumn, Timeline } from '../review';
import { SkipLinks } from './access';
import { Curtain } from './Curtain';
import { HandoverPrompt } from './dialogs/Handovers';
import { Overlays, Root, StandIns, useShowsVerdict } from './frame';
import { Log } from './log/Log';
import { ReplayBar } from './ReplayBar';
import { TopBar } from './TopBar';

const CoachCard = lazily(async () => (await import('./lesson/CoachCard')).CoachCard);

interface RecordedProps {
  Panel: (props: { update: Update; parts: TableUi }) => ReactNode;
  parts: TableUi;
}

const Recorded = memo(function Recorded({ Panel, parts }: RecordedProps) {
  const update = useRecord((record) => record.update);
  return update && <Panel update={update} parts={parts} />;
});

/** Every game's screen, filled with that game's `parts`: the table on the left, and the decision above the log. */
export function GameScreen({ parts }: { parts: TableUi }) {
  const update = useApp((state) => state.update);
  const showsVerdict = useShowsVerdict();
  const review = useApp(reviewIn);
  if (!update) return null;
  const { game, curtain, replay, lesson } = update;
  const panels = (
    <>
      <parts.Decision update={update} />
      <StandIns update={update} />
      <HandoverPrompt update={update} />
      {parts.AboveLog && <Recorded Panel={parts.AboveLog} parts={parts} />}
      <Log ui={parts.log} />
    </>
  );
  return (
    <Root update={update}>
      {!curtain && !showsVerdict && <SkipLinks />}
      <Recorded Panel={TopBar} parts={parts} />
      <main inert={curtain !== null || showsVerdict}>
        <parts.Table update={update} />
        {lesson && <CoachCard game={game} page={lesson} />}
        <aside>{replay?.isOver ? <ReviewColumn update={update}>{panels}</ReviewColumn> : panels}</aside>
      </main>
      {curtain && <Curtain side={curtain} update={update} />}
      {replay && platform.isHost && <ReplayBar update={update} replay={replay} />}
      {review && !platform.isHost && <Timeline update={update} review={review} />}
      <Overlays update={update} parts={parts} />
    </Root>
  );
}
