import type { Bridge, CHANNEL, COMMAND_CHANNEL, Command } from '@shared/ipc';
import { contextBridge, ipcRenderer } from 'electron';

// Only types are imported from the shared code, which keeps its libraries out of this script.
const channel: typeof CHANNEL = 'yavin';
const commandChannel: typeof COMMAND_CHANNEL = 'yavin-command';

const bridge: Bridge = {
  request: (method, params) => ipcRenderer.invoke(channel, method, params),
  onCommand: (listener) => void ipcRenderer.on(commandChannel, (_event, command: Command) => listener(command)),
};

contextBridge.exposeInMainWorld('yavin', bridge);
