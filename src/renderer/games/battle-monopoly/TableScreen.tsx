import type { Answers } from '@shared/battle-monopoly/aids';
import { CHARACTERS } from '@shared/battle-monopoly/characters';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Player } from '@shared/battle-monopoly/table';
import { sumInWords, totalOf } from '@shared/parts';
import type { GameEvent } from '@shared/play';
import { useEffect } from 'react';
import { GameScreen } from '../../shell/GameScreen';
import { askGame } from '../../shell/bridge';
import { piecesOf } from './access/pieces';
import { Board } from './panels/Board';
import { DecisionPanel } from './panels/DecisionPanel';
import { Players } from './panels/Players';
import { StatusPanel } from './panels/StatusPanel';
import { TopBar } from './panels/TopBar';
import { Dice, Sum } from './pieces/Dice';
import { Token } from './pieces/Token';
import { Screens } from './screens/Screens';
import { EMPTY_HANDS, useHands, useUpdate, type MonopolyUpdate } from './state';
import { headlineOf } from './wording';

function CardText({ card }: { card: string }) {
  const face = useHands(({ faces }) => faces[card]);
  return face?.table ? null : <small>{face?.text}</small>;
}

function illustrate(shown: GameEvent) {
  const event = shown as MonopolyEvent;
  if (event.type === 'rolled') return <Dice faces={event.dice} />;
  if (event.type === 'cardDrawn') return <CardText card={event.card} />;
  const rolls =
    event.type === 'fought'
      ? event.fighters
      : event.type === 'exchanged'
        ? [event.attack.roll, event.defence.roll]
        : null;
  return (
    rolls && (
      <details>
        <summary>How the totals add up</summary>
        <div>
          {rolls.map((roll, place) => (
            <Sum key={place} of={roll} />
          ))}
        </div>
      </details>
    )
  );
}

function Standings({ update: { view, aids } }: { update: MonopolyUpdate }) {
  const parts = ({ id }: Player) => aids.sheets[id]?.netWorth ?? [];
  return (
    <ol className="standings" aria-label="Net worth">
      {view.players
        .toSorted((one, other) => totalOf(parts(other)) - totalOf(parts(one)) || other.cash - one.cash)
        .map((player) => (
          <li key={player.id}>
            <Token id={player.id} /> {CHARACTERS[player.id].name}
            {!player.isBankrupt && <small>{sumInWords(parts(player))}</small>}
            <span className="money">{player.isBankrupt ? 'Bankrupt' : dollars(totalOf(parts(player)))}</span>
          </li>
        ))}
    </ol>
  );
}

export function TableScreen() {
  const update = useUpdate();
  useEffect(() => {
    void askGame<Answers['cards']>({ type: 'cards' }).then((faces) => faces && useHands.setState({ faces }));
    return () => useHands.setState(EMPTY_HANDS);
  }, []);
  if (!update) return null;

  const [decision] = update.decisions;
  return (
    <GameScreen
      update={update}
      bar={<TopBar update={update} />}
      decision={
        decision ? (
          <DecisionPanel key={`${decision.seat}:${decision.id}`} update={update} decision={decision} />
        ) : (
          <StatusPanel update={update} />
        )
      }
      illustrate={illustrate}
      pieces={() => piecesOf(update)}
      ending={(result) => ({
        headline: headlineOf(update, result),
        children: <Standings update={update} />,
      })}
    >
      <Players update={update} />
      <Board update={update} />
      <Screens update={update} />
    </GameScreen>
  );
}
