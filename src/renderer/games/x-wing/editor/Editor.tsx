import type { Scenario } from '../../../../shared/x-wing/scenario';

export interface EditorProps {
  /** With an id, changes are kept in that scenario. With no scenario, it asks what to begin from. */
  start: { id?: number; scenario?: Scenario };
  onClose: () => void;
  onPlay: (listingId: number) => void;
}

export function Editor({ start, onClose }: EditorProps) {
  return (
    <main>
      <h1>{start.scenario?.title ?? 'New scenario'}</h1>
      <button onClick={onClose}>Back</button>
    </main>
  );
}
