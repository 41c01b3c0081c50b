// Stands where the decision does, while somebody else plays.
import { nameOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { useApp } from '../../../client/store';
import { firstClickOnly } from '../../../ui/input';
import { Thinking } from '../../../ui/Thinking';
import { Waiting } from '../../../ui/Waiting';
import { withListedQuestion } from '../options';
import { Token, colourOf } from '../pieces/Token';
import { nowPlaying, personAt } from '../players/standing';
import { leadingSeat } from '../players/viewer';
import type { Act } from '../stage/act';
import { useUi, type MonopolyUpdate } from '../state';
import { DraftButton } from '../trade/DraftButton';
import { headlineOf } from '../wording';
import { Papers } from './Papers';

const Table = ({ update: { view, holders } }: { update: MonopolyUpdate }) => (
  <div className="table-strip" role="group" aria-label="Players">
    {view.players.map(({ id, cash, isBankrupt }) => (
      <button
        key={id}
        style={{ '--player': colourOf(id) }}
        aria-current={nowPlaying(view) === id}
        onClick={firstClickOnly(() => useUi.setState({ sheet: id }))}
      >
        <Token id={id} />
        <bdi className="clipped">{personAt(holders, id) ?? nameOf(id)}</bdi>
        <span className="money">{isBankrupt ? 'Out' : dollars(cash)}</span>
      </button>
    ))}
  </div>
);

export function Watching({ update, act }: { update: MonopolyUpdate; act: Act }) {
  const { result } = update;
  return (
    <section className="decision" aria-label="Now playing" data-kind="watching">
      <div className="scroll choices">
        <Papers update={update} act={act} />
        <Thinking update={update} />
        {result ? (
          <p className="waiting-on">{headlineOf(update, result)}</p>
        ) : (
          <Waiting update={withListedQuestion(update)} />
        )}
      </div>
      <Table update={update} />
      <DraftButton update={update} seat={leadingSeat(update)} />
      {result && (
        <div className="answers">
          <button onClick={() => useApp.setState({ isEndingClosed: false })}>Show the ending</button>
        </div>
      )}
    </section>
  );
}
