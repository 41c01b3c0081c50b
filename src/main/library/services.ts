import type { Licence } from '@shared/about';
import type { LibraryMethod, LibraryReplies } from '@shared/protocol/library';
import type { Request } from '@shared/protocol/messages';
import type { Address } from '@shared/protocol/party';
import type { SavesFolder } from '../storage/saves-folder';
import type { Think } from '../host/bots';
import type { Host } from '../host/host';
import type { Trial, TrialOutcome } from '../host/trials';
import type { Reviewer } from '../review/reviewer';

export type FileKind = 'campaign' | 'squad' | 'scenario' | 'figures' | 'report';

/** The page never names a path: files are picked in the system's own dialogs. Null means that one was cancelled. */
export interface Dialogs {
  pickSource(kind: FileKind): Promise<string | null>;
  pickTarget(suggestedName: string, kind: FileKind): Promise<string | null>;
}

/** The installed app, and the computer that it runs on. */
export interface Installation {
  version: string;
  runsOn(): string;
  licences(): Licence[];
  logFile(): string;
  readLog(): string;
  openFolder(folder: string): Promise<void>;
}

export interface Listening {
  port: number;
  close(): Promise<void>;
}

export interface ListenAt {
  address: string;
  /** With 0, any free one. */
  port: number;
  /** Where guests reach that address through a tunnel. */
  publicUrl: string | null;
}

/** The way to other devices. */
export interface Network {
  /** The likeliest comes first. */
  addresses(): Promise<Address[]>;
  listen(at: ListenAt): Promise<Listening>;
}

/** What the window's requests are served with. */
export interface Services {
  saves: SavesFolder;
  think: Think;
  /** Runs `playTrial`, usually on another thread. */
  tryOut(trial: Trial): Promise<TrialOutcome>;
  /** Without it, a review is worked out on this thread. */
  review?: Reviewer;
  dialogs: Dialogs;
  host: Host;
  installation: Installation;
  network: Network;
  /** The files that the system has asked the app to open, and that are not yet imported. */
  openedFiles: string[];
  copyText(text: string): void | Promise<void>;
  onFault(error: unknown): void;
}

/** A handler that returns nothing is answered with null. */
type Handler<Params, Value> = (params: Params) => [Value] extends [null] ? unknown : Value | Promise<Value>;

export type Handlers = { [M in LibraryMethod]: Handler<Request<M>, LibraryReplies[M]> };
