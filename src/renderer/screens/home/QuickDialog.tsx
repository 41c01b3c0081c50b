import { LEVELS, SIDES } from '@shared/play';
import { capitalised } from '@shared/words';
import { Segments } from '../../ui/controls';
import { ABOUT_LEVEL } from '../../ui/holders';
import { Modal } from '../../ui/Modal';
import type { QuickChoice } from '../../ui/quick-game';
import { uiFor } from '../registry';
import type { ChosenQuickGame } from './quick-game';

interface Props extends ChosenQuickGame {
  onChange: (choice: QuickChoice) => void;
  onStart: () => void;
  onClose: () => void;
}

export function QuickDialog({ game, quick: { sizeTitle, sizes, Outlook }, choice, onChange, onStart, onClose }: Props) {
  return (
    <Modal
      title={`Quick game: ${uiFor(game).shortTitle}`}
      lead="You play the computer. These are remembered."
      width={590}
      main={{ label: 'Start', act: onStart }}
      closeLabel="Done"
      onClose={onClose}
    >
      <div className="settings">
        <Segments
          label="Your side"
          values={SIDES}
          picked={choice.side}
          onPick={(side) => onChange({ ...choice, side })}
        >
          {capitalised}
        </Segments>
        <Segments
          label="The computer’s level"
          values={LEVELS}
          picked={choice.level}
          onPick={(level) => onChange({ ...choice, level })}
          note={`${ABOUT_LEVEL[choice.level]}.`}
        >
          {capitalised}
        </Segments>
        <Segments
          label={sizeTitle}
          values={sizes.map(({ id }) => id)}
          picked={choice.size}
          onPick={(size) => onChange({ ...choice, size })}
          note={sizes.find(({ id }) => id === choice.size)?.note}
        >
          {(size) => sizes.find(({ id }) => id === size)?.label}
        </Segments>
        {Outlook && <Outlook {...choice} />}
      </div>
    </Modal>
  );
}
