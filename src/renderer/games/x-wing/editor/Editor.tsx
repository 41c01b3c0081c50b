import type { Catalogue } from '@shared/x-wing/builder';
import type { Scenario } from '@shared/x-wing/scenario';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { StoreApi } from 'zustand';
import { request, useReply } from '../../../client/requests';
import { Templates } from './Templates';
import { Workbench } from './Workbench';
import { WorkContext, createWork, type Work } from './work';

export interface EditorProps {
  /** With an id, changes are kept in that scenario. With no scenario, it asks what to begin from. */
  start: { id?: number; scenario?: Scenario };
  onClose: () => void;
  onPlay: (listingId: number) => void;
}

/** Torpedoes are free only in the Trench Run. */
function atPrintedCosts(catalogue: Catalogue): Catalogue {
  const upgrades = Object.values(catalogue.upgrades).map((card) => [card.id, { ...card, cost: card.points }] as const);
  return { ...catalogue, upgrades: Object.fromEntries(upgrades) };
}

function Opened({
  id,
  scenario,
  catalogue,
  ...exits
}: Omit<EditorProps, 'start'> & { id?: number; scenario: Scenario; catalogue: Catalogue }) {
  const [work, setWork] = useState<StoreApi<Work> | null>(null);
  const open = useEffectEvent(async () => {
    const review = await request('reviewScenario', { scenario });
    if (review) setWork(createWork({ id, scenario, review, catalogue }));
    else exits.onClose();
  });
  useEffect(() => void open(), []);
  return (
    work && (
      <WorkContext value={work}>
        <Workbench {...exits} />
      </WorkContext>
    )
  );
}

export function Editor({ start, ...exits }: EditorProps) {
  const listed = useReply('catalogue', {});
  const catalogue = useMemo(() => listed && atPrintedCosts(listed), [listed]);
  const [template, setTemplate] = useState<Scenario>();
  const scenario = start.scenario ?? template;
  if (!catalogue) return null;
  if (!scenario) return <Templates catalogue={catalogue} onPick={setTemplate} onClose={exits.onClose} />;
  return <Opened id={start.id} {...{ scenario, catalogue }} {...exits} />;
}
