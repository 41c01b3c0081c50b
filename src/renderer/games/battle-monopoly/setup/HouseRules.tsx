// Every setting, with the line that explains it.
import { AMOUNTS, DEALT_DEEDS, SWITCHES, SYSTEMS, switchesIn, type Switch } from '@shared/battle-monopoly/house-rules';
import { PRESETS, presetSettings } from '@shared/battle-monopoly/presets';
import {
  MAX_BOARD_AMOUNT,
  MAX_DEALT_DEEDS,
  MAX_ROUND_LIMIT,
  SUGGESTED_ROUND_LIMIT,
  type Settings,
} from '@shared/battle-monopoly/setup';
import { FiguresPicker } from '../figures/FiguresPicker';
import { settingsOf, type Choices } from './choices';

const HOUSE: Switch[] = ['dealtRegion', 'auctions', 'finesToPot'];

interface Props {
  choices: Choices;
  players: number;
  onChange: (choices: Choices) => void;
}

export function HouseRules({ choices, players, onChange }: Props) {
  const [usual, settings] = [presetSettings(choices.preset, players), settingsOf(choices, players)];
  function set<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
    const { [key]: _was, ...others } = choices.changes;
    onChange({ ...choices, changes: value === usual[key] ? others : { ...others, [key]: value } });
  }

  // A field that is emptied on the way to another figure holds NaN, and the form is not sent meanwhile.
  const figure = (key: keyof typeof AMOUNTS | 'dealtDeeds' | 'roundLimit', label: string, min: number, max: number) => (
    <input
      type="number"
      aria-label={label}
      required
      min={min}
      max={max}
      step={1}
      disabled={settings[key] === null}
      value={Number.isNaN(settings[key]) ? '' : (settings[key] ?? '')}
      onChange={({ target }) => set(key, target.valueAsNumber)}
    />
  );
  const about = ([label, text]: readonly [string, string]) => (
    <>
      <strong>{label}</strong> <small>{text}</small>
    </>
  );
  const amount = (key: keyof typeof AMOUNTS) => (
    <div key={key} className="row">
      <p>{about(AMOUNTS[key])}</p>${figure(key, AMOUNTS[key][0], 0, MAX_BOARD_AMOUNT)}
    </div>
  );
  const check = (key: Switch) => (
    <label key={key}>
      <input type="checkbox" checked={settings[key]} onChange={() => set(key, !settings[key])} />
      {about(SWITCHES[key])}
    </label>
  );
  const hasLimit = settings.roundLimit !== null;

  return (
    <section className="scroll panel house-rules" aria-label="House rules">
      <header>
        <h2 className="eyebrow">House rules</h2>
        {Object.keys(choices.changes).length > 0 && (
          <button type="button" className="quiet" onClick={() => onChange({ ...choices, changes: {} })}>
            Back to plain {PRESETS[choices.preset].title}
          </button>
        )}
      </header>
      <FiguresPicker />
      {amount('startingCash')}
      {amount('salary')}
      <div className="row">
        <p>{about(DEALT_DEEDS)}</p>
        {figure('dealtDeeds', DEALT_DEEDS[0], 0, MAX_DEALT_DEEDS)}
      </div>
      {HOUSE.map(check)}
      <div className="row">
        <label>
          <input
            type="checkbox"
            checked={hasLimit}
            onChange={() => set('roundLimit', hasLimit ? null : (usual.roundLimit ?? SUGGESTED_ROUND_LIMIT))}
          />
          {about([
            'Round limit',
            'The highest net worth wins after this round. Without one a game can pass 200 rounds.',
          ])}
        </label>
        {figure('roundLimit', 'Rounds', 1, MAX_ROUND_LIMIT)}
      </div>
      <h2 className="eyebrow">Parts of the game</h2>
      {SYSTEMS.map(check)}
      <h2 className="eyebrow">The variant's options</h2>
      {switchesIn(settings)
        .filter((key) => ![...HOUSE, ...SYSTEMS].includes(key))
        .map(check)}
      {amount('dockingTax')}
      {amount('bounty')}
    </section>
  );
}
