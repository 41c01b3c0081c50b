import { capitalised } from '@shared/words';
import { Select } from '../../../ui/controls';
import { Modal } from '../../../ui/Modal';
import { AS_WRITTEN, changesIn, type HouseRules, type RuleRow } from './house-rules';

/** Each rule that is not as written, in the colour of the side that it helps. */
export function RuleChanges({ rows }: { rows: RuleRow[] }) {
  return (
    <ul className="rule-changes" aria-label="House rules in play">
      {changesIn(rows).map(({ words, helps }) => (
        <li key={words} className={helps ?? ''}>
          {words} <small>helps the {capitalised(helps ?? '')}</small>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  rows: RuleRow[];
  /** Why the game cannot be played by these rules. */
  refusal: string | undefined;
  isInCampaign: boolean;
  onChange: (rules: HouseRules) => void;
  onClose: () => void;
}

export function HouseRulesDialog({ rows, refusal, isInCampaign, onChange, onClose }: Props) {
  return (
    <Modal
      title="Handicaps and house rules"
      lead={`Give the weaker side a hand. These are remembered for ${isInCampaign ? 'this campaign' : 'next time'}.`}
      width={800}
      closeLabel="Done"
      onClose={onClose}
      footer={
        <button aria-disabled={changesIn(rows).length === 0} onClick={() => onChange(AS_WRITTEN)}>
          Back to the written rules
        </button>
      }
    >
      <ul className="listing handicaps scroll">
        {rows.map(({ title, about, choices }) => {
          const picked = choices.find(({ isPicked }) => isPicked);
          const choiceOf = (words: string) => choices.find((choice) => choice.words === words);
          return (
            <li key={title} className={picked?.helps ?? ''}>
              <p>
                <strong>{title}</strong>
                <small>{about}</small>
              </p>
              <Select
                label={title}
                values={choices.map(({ words }) => words)}
                picked={picked?.words}
                onPick={(words) => onChange(choiceOf(words)?.rules ?? AS_WRITTEN)}
              >
                {(words) => (choiceOf(words)?.helps ? words : `${words} (as written)`)}
              </Select>
              <span className="helps">{picked?.helps && `Helps the ${capitalised(picked.helps)}`}</span>
            </li>
          );
        })}
      </ul>
      {refusal && (
        <p className="warning" role="alert">
          {refusal}
        </p>
      )}
    </Modal>
  );
}
