import { CHARACTERS, nameOf, seatOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Result } from '@shared/play';
import { listed } from '@shared/words';
import { verdict } from '../../../shell/ending/Victory';
import { WatchFrame } from '../../../shell/WatchFrame';
import { useAnimation } from '../../../shell/store';
import { useLog, type MonopolyUpdate } from '../state';

export function headlineOf({ view }: MonopolyUpdate, result: Result): string {
  if (view.settings.sideVictory || result.winner === 'draw') return verdict(result);
  return `${listed(result.seats.map((id) => CHARACTERS[id as CharacterId].name))} ${result.seats.length > 1 ? 'win' : 'wins'}`;
}

/** The dice tell of these themselves, once they have landed. */
const ROLLS = ['rolled', 'fought', 'exchanged'];

export function StatusPanel({ update }: { update: MonopolyUpdate }) {
  const log = useLog();
  const [opening, ...events] = log.slice(
    log.findLastIndex(({ type }) => ['turnBegan', 'turnSkipped', 'roundBegan'].includes(type)),
  );
  const { player } = opening ?? {};
  const { result, view } = update;
  const rolling = useAnimation(({ event }) => (event && ROLLS.includes(event.type) ? event : null));
  const story = [...(opening?.type === 'turnSkipped' ? [opening] : []), ...events]
    .filter((event) => event !== rolling)
    .flatMap(({ text }) => text || []);
  return (
    <WatchFrame
      seat={player && !result ? seatOf(player) : undefined}
      round={view.round}
      headline={result ? headlineOf(update, result) : player ? `${nameOf(player)}'s turn` : 'Rolling for order'}
      latest={undefined}
    >
      {!result && (
        <ol className="turn-story">
          {story.slice(-7).map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ol>
      )}
    </WatchFrame>
  );
}
