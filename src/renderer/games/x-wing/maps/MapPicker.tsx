import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import type { TrenchMap } from '@shared/x-wing/table';
import { useRef, useState } from 'react';
import { Modal } from '../../../ui/Modal';
import { tryRequest } from '../../../client/requests';
import { MapPreview } from './MapPreview';
import './maps.css';

interface Props {
  /** Undefined is the default map. */
  map: TrenchMap | undefined;
  /** The one for these seats. */
  defaultMap: TrenchMap;
  onChange: (map: TrenchMap | undefined) => void;
}

/** The map in the file, or the reason that it cannot be loaded. */
async function mapIn(file: File): Promise<TrenchMap | string> {
  // One byte over the limit is enough for the main process to refuse it.
  const head = file.slice(0, MAX_TEXT_FILE_BYTES + 1);
  const buffer = await head.arrayBuffer().catch(() => null);
  if (!buffer) return 'It is not a file that can be read.';
  const reply = await tryRequest('readMap', { bytes: new Uint8Array(buffer) });
  return reply.ok ? reply.value : reply.message;
}

function MapDialog({ map, defaultMap, onChange, onClose }: Props & { onClose: () => void }) {
  const [error, setError] = useState<string | null>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const loadButton = useRef<HTMLButtonElement>(null);
  const shown = map ?? defaultMap;

  const adopt = (chosen: TrenchMap | undefined) => {
    setError(null);
    onChange(chosen);
  };
  const load = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const read = await mapIn(file);
    // Clear it, or choosing the same file again after correcting it would fire no event.
    input.value = '';
    if (typeof read === 'string') setError(`${file.name} was not loaded. ${read}`);
    else adopt(read);
  };

  return (
    <Modal
      title="Map"
      lead={
        <>
          <bdi>{shown.name}</bdi>
          {map
            ? ', from your file. It is saved with the game.'
            : ', the default for this table. Load a file to play on your own mat.'}
        </>
      }
      closeLabel="Done"
      onClose={onClose}
      footer={
        <>
          <button ref={loadButton} type="button" onClick={() => chooser.current?.click()}>
            Load a map file…
          </button>
          <button
            type="button"
            disabled={!map}
            onClick={() => {
              adopt(undefined);
              loadButton.current?.focus();
            }}
          >
            Use the default map
          </button>
        </>
      }
    >
      <input ref={chooser} type="file" hidden aria-label="Map file" onChange={({ target }) => void load(target)} />
      <MapPreview map={shown} />
      {error && (
        <p className="warning selectable map-error" role="alert">
          {error}
        </p>
      )}
    </Modal>
  );
}

export function MapPicker(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="clipped map-picker" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Map: <bdi>{props.map?.name ?? 'default'}</bdi>
      </button>
      {isOpen && <MapDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
