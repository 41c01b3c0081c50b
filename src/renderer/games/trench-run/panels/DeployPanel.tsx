import type { Pose } from '@shared/geometry/plane';
import { DECLINE, type TrenchDecision } from '@shared/trench-run/decision';
import { capitalised } from '@shared/words';
import { DecisionFrame } from '../../../shell/DecisionFrame';
import { OptionList } from '../../../shell/OptionList';
import { useKeys } from '../../../shell/use-keys';
import { adjustPlacement, confirm, selectOption, selectSuggestion } from '../drafts';
import { useTable, type TrenchUpdate } from '../state';
import { seatHeader } from './seat-header';

const NUDGES: Record<string, Partial<Pose>> = {
  w: { y: 10 },
  a: { x: -10 },
  s: { y: -10 },
  d: { x: 10 },
  q: { heading: 15 },
  e: { heading: -15 },
};

export function DeployPanel({ update, decision }: { update: TrenchUpdate; decision: TrenchDecision }) {
  const selected = useTable((state) => state.option);
  const refusals = Object.values(useTable((state) => state.problems));
  const wait = decision.options.find(({ id }) => id === DECLINE);

  useKeys(({ key }) => {
    const { held, placements } = useTable.getState();
    const [nudge, ship] = [NUDGES[key.toLowerCase()], held ?? placements[0]?.ship];
    if (!nudge || !ship) return false;
    const { x = 0, y = 0, heading = 0 } = nudge;
    adjustPlacement(decision, ship, (pose) => ({ x: pose.x + x, y: pose.y + y, heading: pose.heading + heading }));
    return true;
  });

  return (
    <DecisionFrame
      {...seatHeader(update, decision.seat)}
      decision={decision}
      onSuggestion={(suggestion) => selectSuggestion(decision, suggestion)}
      prompt={decision.prompt}
      hint={`${capitalised(decision.hint ?? '')}. Take a formation, or drag each ship and turn it by its handle.`}
      warnings={refusals}
      main={{
        label: 'Deploy',
        disabled: !selected || refusals.length > 0,
        act: () => selected && confirm(decision, selected),
      }}
      secondary={wait && { label: wait.label, act: () => confirm(decision, wait) }}
    >
      <OptionList
        options={decision.options.filter((option) => option !== wait)}
        selected={selected?.id ?? null}
        onSelect={selectOption}
        onConfirm={(option) => confirm(decision, option)}
      />
    </DecisionFrame>
  );
}
