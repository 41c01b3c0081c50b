import { eitherOf } from '@shared/words';
import { useState } from 'react';
import { useApp } from '../client/store';
import { useWindowEvent } from '../ui/input';
import { importDropped } from './campaigns/files';
import { DROPPED_FILES } from './registry';

const CAMPAIGNS = { noun: 'a campaign', importDropped };
const KINDS = [CAMPAIGNS, ...DROPPED_FILES];

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');

/** A text editor or a browser may have added an ending of its own. */
const kindOf = ({ name }: File) =>
  DROPPED_FILES.find(({ extensions }) =>
    new RegExp(`\\.(${extensions.join('|')})(\\.txt|\\.json)?$`, 'i').test(name),
  ) ?? CAMPAIGNS;

async function receiveFiles(files: File[]): Promise<void> {
  useApp.setState({ notice: null });
  for (const kind of KINDS) {
    const own = files.filter((file) => kindOf(file) === kind);
    if (own.length > 0) await kind.importDropped(own);
    // A refusal must stay on the screen, so nothing follows one.
    if ((useApp.getState().notice?.kind ?? 'info') !== 'info') return;
  }
}

/** The whole window takes a dropped file, unless a part of the screen has taken it first. */
export function DropTarget() {
  const [isOver, setOver] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!hasFiles(event)) return;
    setOver(!event.defaultPrevented);
    event.preventDefault();
  });
  useWindowEvent('dragleave', (event) => hasFiles(event) && setOver(event.relatedTarget !== null));
  useWindowEvent('drop', (event) => {
    setOver(false);
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    void receiveFiles([...(event.dataTransfer?.files ?? [])]);
  });
  return isOver && <div className="drop-target">Drop {eitherOf(KINDS.map(({ noun }) => noun))} to import it</div>;
}
