import { CHARACTERS, CHARACTER_IDS, type CharacterId } from '@shared/battle-monopoly/characters';
import { DEFAULT_SETTINGS, GAME_ID, MIN_PLAYERS, setupSchema } from '@shared/battle-monopoly/setup';
import { capitalised } from '@shared/words';
import { useState } from 'react';
import type { SetupProps } from '../../../ui/game-ui';
import { CADET } from '../../../ui/holders';
import { guestSeats, useLobby, usePlaces } from '../../../ui/lobby';
import { useRemembered } from '../../../ui/remembered';
import { SeatPicker } from '../../../ui/SeatPicker';
import { useKeptEdition } from '../figures/kept';
import { CharacterRow } from './CharacterRow';
import { castFor, choicesSchema, settingsOf, usualChoices, type Cast, type Choices } from './choices';
import { HouseRules } from './HouseRules';
import { Presets } from './Presets';
import './setup.css';

function Form({
  people: group,
  Frame,
  choices,
  onChange,
}: SetupProps & { choices: Choices; onChange: (choices: Choices) => void }) {
  const [cast, setCast] = useState(() => castFor(choices, group));
  const { characters: ticked, holders } = cast;
  const choose = (changed: Choices) => onChange({ ...changed, ...cast });
  function recast(change: Partial<Cast>): void {
    setCast({ ...cast, ...change });
    onChange({ ...choices, ...cast, ...change });
  }

  // Guests may take any character. One that was left out replaces a computer that the host has not chosen.
  const taken = guestSeats(usePlaces());
  const seatChoices = useLobby((lobby) => lobby.choices);
  const added = CHARACTER_IDS.filter((id) => taken.includes(id) && !ticked.includes(id));
  const spare = ticked.filter((id) => !holders[id] && !seatChoices[id] && !taken.includes(id));
  const dropped = spare.toReversed().slice(0, added.length);
  const characters = CHARACTER_IDS.filter((id) => added.includes(id) || (ticked.includes(id) && !dropped.includes(id)));
  const tick = (id: CharacterId, plays: boolean) =>
    recast({
      characters: [...ticked.filter((each) => each !== id), ...(plays ? [id] : [])],
      holders: { [id]: CADET, ...holders },
    });

  const players = Math.max(MIN_PLAYERS, characters.length);
  const [settings, edition, { finishAt }] = [settingsOf(choices, players), useKeptEdition(), choices];
  // A bad figure is pointed out by its own field.
  const checked = { characters, settings: { ...DEFAULT_SETTINGS, sideVictory: settings.sideVictory } };
  const problem = setupSchema.safeParse(checked).error?.issues[0]?.message;
  const here = characters.filter((id) => holders[id]?.type === 'person');
  const people = characters.filter((id) => here.includes(id) || taken.includes(id)).length;

  return (
    <Frame
      game={GAME_ID}
      title="Star Wars Battle Monopoly"
      lead={`Monopoly with characters, fights and fleets, for ${MIN_PLAYERS} to ${CHARACTER_IDS.length} players in any mix of sides.`}
      setup={{ ...edition, characters, settings, ...(finishAt && { finishAt }) }}
      offered={{ ...checked, characters: [...CHARACTER_IDS] }}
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
        <Presets choices={choices} players={players} people={people} onChange={choose} />
        <section className="scroll" aria-label="Characters">
          {CHARACTER_IDS.map((id) => (
            <CharacterRow
              key={id}
              id={id}
              settings={settings}
              plays={characters.includes(id)}
              isTaken={taken.includes(id)}
              onTick={(plays) => tick(id, plays)}
            >
              <SeatPicker
                seat={id}
                seatName={CHARACTERS[id].name}
                holder={holders[id] ?? CADET}
                usualName={`Player ${here.length + 1}`}
                onChange={(holder) => recast({ holders: { ...holders, [id]: holder } })}
              />
            </CharacterRow>
          ))}
        </section>
        <HouseRules choices={choices} players={players} onChange={choose} />
      </div>
    </Frame>
  );
}

export function SetupScreen(props: SetupProps) {
  const [choices, setChoices] = useRemembered('battle-monopoly', choicesSchema, usualChoices(props.people));
  return choices && <Form {...props} choices={choices} onChange={setChoices} />;
}
