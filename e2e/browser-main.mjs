// Electron as a plain browser for guests, so that the tests download none. Its pages have no preload script.
import { app } from 'electron';

app.on('window-all-closed', () => {});
