// Who holds a seat: their name, and the control that picks them.
import { LEVELS, peopleOn, personSchema, type Holder, type Level, type Side } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { capitalised, listed } from '@shared/words';

export const YOU: Holder = { type: 'person', name: 'You' };
export const CADET: Holder = { type: 'computer', level: 'cadet' };

export function holderName(holder: Holder | undefined): string {
  if (holder?.type !== 'person') return 'The computer';
  return holder.standIn ? `The computer, for ${holder.name}` : holder.name;
}

export const namesOn = (side: Side, { view, holders }: Update): string => listed(peopleOn(side, view.seats, holders));

interface Props {
  seatName: string;
  holder: Holder;
  /** Given to a seat that passes from the computer to a person. */
  usualName: string;
  /** Why the name will not do. The form cannot be sent meanwhile. */
  problem?: string;
  onChange: (holder: Holder) => void;
}

export const ABOUT_LEVEL: Record<Level, string> = {
  ace: 'The strongest: it plays its side as a team and looks ahead',
  veteran: 'Strong: it weighs what each move could gain and lose',
  cadet: 'Sound but simple, for a first game',
  random: 'It makes any legal move',
};

const KNOWN_PEOPLE = 'known-people';

/** The names that every `HolderPicker` on the screen suggests. */
export const KnownPeople = ({ names }: { names: string[] }) => (
  <datalist id={KNOWN_PEOPLE}>
    {names.map((name) => (
      <option key={name} value={name} />
    ))}
  </datalist>
);

export function HolderPicker({ seatName, holder, usualName, problem = '', onChange }: Props) {
  const pick = (value: string) => {
    const level = LEVELS.find((each) => each === value);
    onChange(level ? { type: 'computer', level } : { type: 'person', name: usualName });
  };
  return (
    <>
      <select
        aria-label={`Who holds ${seatName}`}
        title={holder.type === 'computer' ? ABOUT_LEVEL[holder.level] : undefined}
        value={holder.type === 'person' ? 'person' : holder.level}
        onChange={(event) => pick(event.target.value)}
      >
        <option value="person">A person</option>
        {LEVELS.toReversed().map((level) => (
          <option key={level} value={level} title={ABOUT_LEVEL[level]}>
            Computer: {capitalised(level)}
          </option>
        ))}
      </select>
      {holder.type === 'person' && (
        <input
          ref={(input) => input?.setCustomValidity(problem)}
          aria-invalid={problem !== '' || undefined}
          title={problem || undefined}
          aria-label={`Name for ${seatName}`}
          value={holder.name}
          maxLength={personSchema.maxLength ?? undefined}
          list={KNOWN_PEOPLE}
          required
          pattern=".*\S.*"
          onChange={(event) => onChange({ type: 'person', name: event.target.value })}
        />
      )}
    </>
  );
}
