import { ABILITIES, CHARACTERS, CHARACTER_IDS, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { AMOUNTS, SWITCHES, type Switch } from '@shared/battle-monopoly/house-rules';
import {
  DEFAULT_SETTINGS,
  GAME_ID,
  MAX_BOARD_AMOUNT,
  MAX_ROUND_LIMIT,
  MIN_PLAYERS,
  SUGGESTED_ROUND_LIMIT,
  defaultSetup,
  setupSchema,
} from '@shared/battle-monopoly/setup';
import type { Holders } from '@shared/play';
import { capitalised } from '@shared/words';
import { useState } from 'react';
import type { SetupProps } from '../../ui/game-ui';
import { CADET } from '../../ui/holders';
import { guestSeats, useLobby, usePlaces } from '../../ui/lobby';
import { SeatPicker } from '../../ui/SeatPicker';
import { SIDE_NAMES } from '../../ui/wording';
import { FiguresPicker } from './figures/FiguresPicker';
import { useKeptEdition } from './figures/kept';
import { Portrait, colourOf } from './pieces/Token';
import './SetupScreen.css';

export function SetupScreen({ people: group, Frame }: SetupProps) {
  const [ticked, setTicked] = useState<CharacterId[]>(defaultSetup(Math.max(4, group.length)).characters);
  const [holders, setHolders] = useState<Holders>(() => {
    const names = group.length > 0 ? group : ['Player 1'];
    return Object.fromEntries(
      ticked.flatMap((id, seat) => (names[seat] ? [[id, { type: 'person', name: names[seat] }]] : [])),
    );
  });
  const [switches, setSwitches] = useState(DEFAULT_SETTINGS);
  const [hasLimit, setHasLimit] = useState(false);
  // As typed, so that a field can be emptied on the way to another figure.
  const [figures, setFigures] = useState({
    roundLimit: String(SUGGESTED_ROUND_LIMIT),
    dockingTax: String(switches.dockingTax),
    bounty: String(switches.bounty),
  });

  // Guests may take any character. One that was left out replaces a computer that the host has not chosen.
  const taken = guestSeats(usePlaces());
  const choices = useLobby((lobby) => lobby.choices);
  const added = CHARACTER_IDS.filter((id) => taken.includes(id) && !ticked.includes(id));
  const spare = ticked.filter((id) => !holders[id] && !choices[id] && !taken.includes(id));
  const dropped = spare.toReversed().slice(0, added.length);
  const characters = CHARACTER_IDS.filter((id) => added.includes(id) || (ticked.includes(id) && !dropped.includes(id)));
  const tick = (id: CharacterId, plays: boolean) => {
    setTicked([...ticked.filter((each) => each !== id), ...(plays ? [id] : [])]);
    setHolders({ [id]: CADET, ...holders });
  };

  const amounts = { dockingTax: Number(figures.dockingTax), bounty: Number(figures.bounty) };
  const edition = useKeptEdition();
  const setup = {
    ...edition,
    characters,
    settings: { ...switches, ...amounts, roundLimit: hasLimit ? Number(figures.roundLimit) : null },
  };
  // A bad figure is pointed out by its own field.
  const problem = setupSchema.safeParse({ characters, settings: switches }).error?.issues[0]?.message;
  const people = characters.filter((id) => holders[id]?.type === 'person').length;

  const figure = (key: keyof typeof figures, label: string, min: number, max: number, disabled = false) => (
    <input
      type="number"
      aria-label={label}
      required
      min={min}
      max={max}
      step={1}
      disabled={disabled}
      value={figures[key]}
      onChange={(event) => setFigures({ ...figures, [key]: event.target.value })}
    />
  );

  return (
    <Frame
      game={GAME_ID}
      title="Star Wars Battle Monopoly"
      lead={`Monopoly with characters, fights and fleets, for ${MIN_PLAYERS} to ${CHARACTER_IDS.length} players in any mix of sides.`}
      setup={setup}
      offered={{ characters: [...CHARACTER_IDS], settings: switches }}
      holders={Object.fromEntries(characters.map((id) => [id, holders[id] ?? CADET]))}
      canStart={!problem && edition !== null}
      footer={
        problem && (
          <p className="warning" role="status">
            {capitalised(problem)}.
          </p>
        )
      }
    >
      <div className="monopoly-setup">
        <section className="scroll" aria-label="Characters">
          {CHARACTER_IDS.map((id) => {
            const { name, attack, defense, abilities } = CHARACTERS[id];
            const plays = characters.includes(id);
            return (
              <div
                key={id}
                className={`panel row character-row ${plays ? 'sided' : 'left-out'}`}
                style={{ '--side': colourOf(id) }}
              >
                <label className="check">
                  <input
                    type="checkbox"
                    aria-label={`${name} plays`}
                    checked={plays}
                    disabled={taken.includes(id)}
                    onChange={() => tick(id, !plays)}
                  />
                  <Portrait id={id} />
                  <span>
                    <strong>{name}</strong>{' '}
                    <small>
                      {SIDE_NAMES[sideOf(id)]} · ATT {attack} · DEF {defense}
                    </small>
                    <small title={abilities.map((ability) => ABILITIES[ability].join(': ')).join('\n')}>
                      {abilities.map((ability) => ABILITIES[ability][0]).join(', ')}
                    </small>
                  </span>
                </label>
                {plays && (
                  <SeatPicker
                    seat={id}
                    seatName={name}
                    holder={holders[id] ?? CADET}
                    usualName={`Player ${people + 1}`}
                    onChange={(holder) => setHolders({ ...holders, [id]: holder })}
                  />
                )}
              </div>
            );
          })}
        </section>
        <section className="scroll panel house-rules" aria-label="House rules">
          <h2 className="eyebrow">House rules</h2>
          <FiguresPicker />
          <div className="row">
            <label>
              <input type="checkbox" checked={hasLimit} onChange={() => setHasLimit(!hasLimit)} />
              <strong>Round limit</strong>
              <small>
                The highest net worth wins after this round. Without one a game can pass 200 rounds;{' '}
                {SUGGESTED_ROUND_LIMIT} is suggested.
              </small>
            </label>
            {figure('roundLimit', 'Rounds', 1, MAX_ROUND_LIMIT, !hasLimit)}
          </div>
          {(Object.keys(SWITCHES) as Switch[]).map((key) => (
            <label key={key}>
              <input
                type="checkbox"
                checked={switches[key]}
                onChange={() => setSwitches({ ...switches, [key]: !switches[key] })}
              />
              <strong>{SWITCHES[key][0]}</strong>
              <small>{SWITCHES[key][1]}</small>
            </label>
          ))}
          {(['dockingTax', 'bounty'] as const).map((key) => (
            <div key={key} className="row">
              <p>
                <strong>{AMOUNTS[key][0]}</strong>
                <small>{AMOUNTS[key][1]}</small>
              </p>
              ${figure(key, AMOUNTS[key][0], 0, MAX_BOARD_AMOUNT)}
            </div>
          ))}
        </section>
      </div>
    </Frame>
  );
}
