// The three kinds of game with their likely lengths, and the time to stop at.
import { PRESETS, PRESET_IDS, likelyMinutes, type PresetId } from '@shared/battle-monopoly/presets';
import {
  MINUTE,
  briefDuration,
  minutesUntil,
  nextTime,
  roughDuration,
  timeOfDay,
  timeOfDaySchema,
} from '@shared/clock';
import { count } from '@shared/words';
import { useEffect, useState } from 'react';
import { Check } from '../../../ui/controls';
import { Picture } from '../../../ui/Picture';
import { landscapeOf } from '../art/landscapes';
import { settingsOf, withPreset, type Choices } from './choices';

const ABOUT = {
  family: ['endor', 'Fewer rules. Start with a region, build a fleet, and battle.'],
  evening: ['tatooine', 'Every rule, with deeds dealt out and auctions to get it going.'],
  full: ['coruscant', 'The fan rules as written, until one player is left.'],
} as const;

interface Props {
  choices: Choices;
  players: number;
  people: number;
  onChange: (choices: Choices) => void;
}

function Preset({ id, choices, players, people, onChange }: Props & { id: PresetId }) {
  const isPicked = id === choices.preset;
  const { roundLimit } = settingsOf(isPicked ? choices : withPreset(choices, id), players);
  const lengthFor = (among: number) => roughDuration(likelyMinutes(id, { players, people: among }, roundLimit || null));
  const [region, about] = ABOUT[id];
  return (
    <label className="panel preset">
      <Picture art={landscapeOf(region, 96, 130)} width={96} />
      <span>
        <input type="radio" name="preset" checked={isPicked} onChange={() => onChange(withPreset(choices, id))} />
        <strong>{PRESETS[id].title}</strong> <b>about {lengthFor(players)}</b>
      </span>
      <small>{about}</small>
      <small className="length">
        {roundLimit ? count(roundLimit, 'round') : 'No limit'}
        {people < players
          ? ` · ${lengthFor(people)} with ${count(players - people, 'computer')}`
          : ` for ${players} people`}
      </small>
    </label>
  );
}

const QUARTER = 15 * MINUTE;

/** It keeps up with the clock, since a set-up can wait long for its guests. */
function TimeLeft({ at }: { at: string }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setTimeout(() => setNow(Date.now()), MINUTE - (now % MINUTE));
    return () => clearTimeout(timer);
  }, [now]);
  const time = nextTime(at, now);
  const isToday = new Date(time).getDate() === new Date(now).getDate();
  return `${isToday ? 'In' : 'Tomorrow, in'} ${briefDuration(minutesUntil(time, now))}`;
}

function Finish({ choices, players, people, onChange }: Props) {
  const { preset, finishAt } = choices;
  /** The quarter hour after the game is likely to end. */
  function suggested(): string {
    const minutes = likelyMinutes(preset, { players, people }, settingsOf(choices, players).roundLimit || null);
    return timeOfDay(Math.ceil((Date.now() + minutes * MINUTE) / QUARTER) * QUARTER);
  }
  return (
    <div className="panel finish">
      <span>
        <Check
          checked={finishAt !== null}
          onChange={(on) => onChange({ ...choices, finishAt: on ? suggested() : null })}
        >
          <strong>We stop at</strong>
        </Check>
        <input
          type="time"
          aria-label="Finishing time"
          required
          disabled={finishAt === null}
          value={finishAt ?? ''}
          onChange={({ target }) => onChange({ ...choices, finishAt: target.value })}
        />
      </span>
      <small>At that time you finish the round, and the richest wins.</small>
      <small className="length">
        {finishAt && timeOfDaySchema.safeParse(finishAt).success && <TimeLeft at={finishAt} />}
      </small>
    </div>
  );
}

export const Presets = (props: Props) => (
  <div className="presets">
    <div role="radiogroup" aria-label="Kind of game">
      {PRESET_IDS.map((id) => (
        <Preset key={id} id={id} {...props} />
      ))}
    </div>
    <Finish {...props} />
  </div>
);
