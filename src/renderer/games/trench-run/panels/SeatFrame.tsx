import { useEffect, type ComponentProps } from 'react';
import { DecisionFrame } from '../../../ui/DecisionFrame';
import type { TrenchUpdate } from '../state';
import { Badge } from './Glyphs';

type Props = Omit<ComponentProps<typeof DecisionFrame>, 'badge' | 'handOver'>;

/** A `DecisionFrame` headed by the squad whose decision it is. */
export function SeatFrame(props: Props & { update: TrenchUpdate }) {
  const badge = <Badge seats={props.update.view.seats} seat={props.decision.seat} />;
  return <DecisionFrame {...props} badge={badge} handOver="Let the computer fly" />;
}

export const mainButton = () => document.querySelector<HTMLElement>('.decision .primary');

/** Focuses the main button when a decision appears and nothing else has the focus. */
export function useMainButtonFocus(isReady = true): void {
  useEffect(() => {
    if (isReady && document.activeElement === document.body) mainButton()?.focus();
  }, [isReady]);
}
