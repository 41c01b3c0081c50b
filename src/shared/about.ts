export interface Licence {
  name: string;
  version: string;
  /** In SPDX's terms. */
  identifier?: string;
  text?: string;
}

export interface About {
  version: string;
  /** The versions of Electron and of the system. */
  runsOn: string;
  savesFolder: string;
  logFile: string;
  /** The app's own comes first. */
  licences: Licence[];
}
