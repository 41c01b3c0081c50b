import { useEffect, useState } from 'react';
import { importDropped } from './files';
import './campaigns.css';

/** The whole window takes a dropped campaign file. */
export function DropTarget() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => event.dataTransfer?.types.includes('Files') && listener(event),
        listening,
      );
    on('dragover', (event) => {
      event.preventDefault();
      setOver(true);
    });
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', (event) => {
      event.preventDefault();
      setOver(false);
      void importDropped([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);
  return isOver && <div className="drop-target">Drop a campaign file to import it</div>;
}
