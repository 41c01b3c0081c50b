import type { Side } from '@shared/play';
import type { Squad } from '@shared/x-wing/squad';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useWindowEvent } from '../../../ui/input';
import { request, tryRequest, useReply } from '../../../client/requests';
import { useApp } from '../../../client/store';
import { PurposePicker } from './PurposePicker';
import { SquadEditor } from './SquadEditor';
import { SquadList } from './SquadList';
import { importPasted, useImporting } from './importing';
import './builder.css';

interface Props {
  /** Lists only this side's squads. */
  side?: Side;
  /** Starts in this squad, and not in the list. */
  openId?: number;
  /** It was opened from a set-up screen, which has settled the game that squads are judged for. */
  isForOneGame?: boolean;
  /** `lastOpen` is the squad last worked on. It may since have been deleted. */
  onClose: (lastOpen?: number) => void;
}

/** It fills the window. Render it in place of a screen, and outside any form. */
export function SquadBuilder({ side, openId, isForOneGame, onClose }: Props) {
  const catalogue = useReply('catalogue', {});
  const [place, setPlace] = useState(openId === undefined ? null : { id: openId, isOpen: true });
  const started = useRef<{ id: number; name: string } | null>(null);
  const open = (id: number, startedAs?: Squad) => {
    started.current = startedAs?.ships.length === 0 ? { id, name: startedAs.name } : null;
    useApp.setState({ notice: null });
    setPlace({ id, isOpen: true });
  };

  /** Deletes a new squad that was left with no ship and its default name, since it was only a look at the builder. */
  async function dropIfBlank() {
    const blank = started.current;
    started.current = null;
    if (!blank) return;
    const reply = await tryRequest('worksheet', { id: blank.id });
    if (reply.ok && reply.value.squad.ships.length === 0 && reply.value.squad.name === blank.name)
      await request('deleteSquad', { id: blank.id });
  }
  const showList = () => void dropIfBlank().then(() => setPlace((last) => last && { ...last, isOpen: false }));

  const showImported = useEffectEvent((id: number | null) =>
    id === null ? showList() : void dropIfBlank().then(() => setPlace({ id, isOpen: true })),
  );
  useWindowEvent('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    const isTyping = target instanceof Element && target.closest('input, textarea');
    if (text && !isTyping && !document.querySelector('dialog:modal')) void importPasted(text);
  });
  useEffect(() => {
    useImporting.setState({ showInBuilder: (id) => showImported(id) });
    return () => useImporting.setState({ showInBuilder: null });
  }, []);

  async function close() {
    await dropIfBlank();
    // Whatever lists squads must ask again.
    useApp.setState(({ revision }) => ({ revision: revision + 1, notice: null }));
    onClose(place?.id);
  }

  if (!catalogue) return null;
  const purpose = !isForOneGame && <PurposePicker />;
  return place?.isOpen ? (
    <SquadEditor
      key={place.id}
      id={place.id}
      {...{ catalogue, purpose }}
      onList={showList}
      onDone={() => void close()}
    />
  ) : (
    <SquadList {...{ side, catalogue, purpose }} onOpen={open} onBack={() => void close()} />
  );
}
