import type { Side } from '@shared/play';
import type { SavedSquad } from '@shared/x-wing/squad';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { request } from '../../../client/requests';
import { useApp } from '../../../client/store';
import { SquadBuilder } from '../builder/SquadBuilder';
import { buildFor } from '../builder/purpose';

interface Errand {
  /** Lists only this faction's squads. */
  faction?: Side;
  openId?: number;
  /** Is given the squads that were made meanwhile, and the one that was last open. */
  onBuilt: (built: SavedSquad[]) => void;
}

/** The saved squads, and the builder over a set-up screen. With `points`, both are for a dogfight of that total. */
export function useBuilder(points?: number) {
  const revision = useApp((state) => state.revision);
  const [saved, setSaved] = useState<SavedSquad[]>();
  const [errand, setErrand] = useState<(Errand & { known: number[] }) | null>(null);
  const reload = useCallback(async () => {
    const squads = (await request('squads', { points })) ?? [];
    setSaved(squads);
    return squads;
  }, [points]);
  useEffect(() => void reload(), [reload, revision]);
  useEffect(() => buildFor(points), [points]);

  const opener = useRef<Element | null>(null);
  useEffect(() => {
    if (!errand && opener.current instanceof HTMLElement) opener.current.focus();
  }, [errand]);
  async function close(lastOpen?: number) {
    const isWanted = (id: number) => id === lastOpen || !errand?.known.includes(id);
    errand?.onBuilt((await reload()).filter(({ id, squad }) => isWanted(id) && squad.ships.length > 0));
    setErrand(null);
  }

  return {
    /** Undefined until they have been read. */
    saved,
    open(asked: Errand) {
      opener.current = document.activeElement;
      setErrand({ ...asked, known: saved?.map(({ id }) => id) ?? [] });
    },
    over: (form: ReactNode) => (
      <>
        {errand && (
          <SquadBuilder side={errand.faction} openId={errand.openId} isForOneGame onClose={(id) => void close(id)} />
        )}
        {/* Hidden and not removed, so that the seed and the rest are still there afterwards. */}
        <div className="x-wing-setup" hidden={errand !== null}>
          {form}
        </div>
      </>
    ),
  };
}
