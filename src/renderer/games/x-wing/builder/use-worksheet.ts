import type { Worksheet } from '@shared/x-wing/builder';
import type { Member } from '@shared/x-wing/squad';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { request } from '../../../client/requests';
import { useApp } from '../../../client/store';
import { usePurpose } from './purpose';

/** A squad that is open for editing. A change is saved before it is shown, so what is on the screen is on the disk. */
export function useWorksheet(id: number, onMissing: () => void) {
  const [sheet, setSheet] = useState<Worksheet | null>(null);
  const [past, setPast] = useState<Member[][]>([]);
  const { points } = usePurpose();
  const isSaving = useRef(false);

  const load = useEffectEvent((loaded: Worksheet | undefined) => (loaded ? setSheet(loaded) : onMissing()));
  useEffect(() => void request('worksheet', { id, points }).then((loaded) => load(loaded)), [id, points]);

  /** One at a time, since each is worked out from the ships that are shown. */
  async function save(ships: Member[], nextPast: Member[][]): Promise<boolean> {
    if (isSaving.current) return false;
    isSaving.current = true;
    useApp.setState({ notice: null });
    const saved = await request('changeSquad', { id, ships, points });
    isSaving.current = false;
    if (!saved) return false;
    setSheet(saved);
    setPast(nextPast);
    return true;
  }

  const previous = past.at(-1);
  return {
    sheet,
    setShips: (ships: Member[]) => save(ships, sheet ? [...past, sheet.squad.ships] : past),
    undo: previous && (() => save(previous, past.slice(0, -1))),
    rename: (name: string) => void request('changeSquad', { id, name }),
  };
}
