import type { Bridge, CHANNEL } from '@shared/ipc';
import { contextBridge, ipcRenderer } from 'electron';

// Only types are imported from the shared code, which keeps its libraries out of this script.
const channel: typeof CHANNEL = 'yavin';

const bridge: Bridge = { request: (method, params) => ipcRenderer.invoke(channel, method, params) };

contextBridge.exposeInMainWorld('yavin', bridge);
