import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import { holderName } from '../../../ui/holders';
import type { Status, TvUi } from '../../../ui/tv-ui';
import { TimeLeft } from '../clock/TimeLeft';
import { monopolyLog } from '../log';
import { Board } from '../panels/Board';
import { colourOf } from '../pieces/Token';
import { nowPlaying } from '../players/standing';
import { SideTotals, UpNext } from '../players/Totals';
import type { MonopolyUpdate } from '../state';
import { headlineOf, roundInWords } from '../wording';
import { Question } from './Question';
import { Ranking } from './Ranking';
import './tv.css';

function status({ view, holders, waitingFor }: MonopolyUpdate): Status {
  const player = nowPlaying(view);
  if (!player) return { headline: 'Rolling for order' };
  const asked = view.players.find(({ id }) => id === waitingFor[0])?.id ?? player;
  return {
    headline: asked === player ? `${nameOf(player)}'s turn` : `${nameOf(asked)} answers, on ${nameOf(player)}'s turn`,
    who: holderName(holders[asked]),
    side: sideOf(asked),
    colour: colourOf(asked),
  };
}

export const monopolyTv: TvUi<MonopolyTypes> = {
  Table: Board,
  Panel: Ranking,
  BarExtras: ({ update }) => (
    <>
      <TimeLeft update={update} />
      <SideTotals update={update} />
      <UpNext update={update} />
    </>
  ),
  Question,
  // The window's "You beat…" is not for the whole room.
  promptOf: ({ kind, prompt }) => (kind === 'penalty' ? 'The winner picks the penalty' : prompt),
  log: monopolyLog,
  round: roundInWords,
  status,
  verdict: headlineOf,
};
