import { peopleAt, type Result } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { listed } from '@shared/words';
import { Picture } from '../../ui/Picture';
import { usePosters } from '../home/Poster';
import { uiFor } from '../registry';
import './outcome.css';

interface Props {
  update: Update;
  result: Result;
  headline: string;
  /** Of the winners' picture, in pixels. */
  width: number;
}

/** Who won and why, with their ships or figures in rays of their side's colour. */
export function Outcome({ update, result, headline, width }: Props) {
  const { game, holders, view } = update;
  const ui = uiFor(game);
  const parade = usePosters(game)?.parade(view, result);
  return (
    <header className="acclaim">
      <div>
        <p className="winners clipped">
          {result.winner === 'draw' ? 'Game over' : listed(peopleAt(result.seats, holders)) || 'The computer'}
        </p>
        <h1>{headline}</h1>
        <p className="lead">{result.reason}</p>
        {ui.Award && <ui.Award update={update} />}
      </div>
      <div className="parade">{parade && <Picture art={parade} width={width} />}</div>
    </header>
  );
}
