// Electron as a plain browser for guests, so that the tests download none. Its pages have no preload script.
const { app } = require('electron');

app.on('window-all-closed', () => {});
