import { useEffect, type ComponentProps } from 'react';
import { useApp } from '../../../client/store';
import { DecisionFrame } from '../../../ui/DecisionFrame';
import type { TrenchUpdate } from '../state';
import { Badge } from './Glyphs';

type Props = Omit<ComponentProps<typeof DecisionFrame>, 'badge' | 'handOver'>;

/** A `DecisionFrame` headed by the squad whose decision it is. */
export function SeatFrame(props: Props & { update: TrenchUpdate }) {
  // A game that is resumed opens under its recap, which has nowhere to give the keyboard back to.
  const isCovered = useApp(({ dialog }) => dialog !== null);
  useEffect(() => {
    if (!isCovered && document.activeElement === document.body) focusSelected();
  }, [isCovered]);
  const badge = <Badge seats={props.update.view.seats} seat={props.decision.seat} />;
  return <DecisionFrame {...props} badge={badge} handOver="Let the computer fly" />;
}

/** What Enter would take: the selected dial or option, or else the main button. */
export const focusSelected = () =>
  (
    document.querySelector<HTMLElement>('.decision :is(.dial-cell.selected, .option > label > :checked)') ??
    document.querySelector<HTMLElement>('.decision .primary')
  )?.focus();
