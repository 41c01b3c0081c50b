import type { Method, Request, Responses } from '@shared/ipc';
import type { SavesFolder } from '../storage/saves-folder';
import type { Think } from './bot-thread';

export type FileKind = 'campaign' | 'squad';

/** The page never names a path: files are picked in the system's own dialogs. Null means that one was cancelled. */
export interface Dialogs {
  pickSource(kind: FileKind): Promise<string | null>;
  pickTarget(suggestedName: string, kind: FileKind): Promise<string | null>;
}

/** What the window's requests are served with. */
export interface Services {
  saves: SavesFolder;
  think: Think;
  dialogs: Dialogs;
  copyText(text: string): void | Promise<void>;
  onFault(error: unknown): void;
}

export type Handlers = { [M in Method]: (params: Request<M>) => Responses[M] | Promise<Responses[M]> };
