import './no-eval';
import { startApp } from './client/navigation';
import { followTable } from './client/playback';
import { offerBeforePlayGoesOn } from './client/sitting-out';
import { App } from './screens/App';
import { importOpenedFiles } from './screens/campaigns/opened-files';
import { uiFor } from './screens/registry';
import { showPage } from './screens/show-page';
import { listenForCommands } from './screens/window/commands';
import { followWindow } from './screens/window/window-state';

followTable(uiFor);
offerBeforePlayGoesOn();
void startApp();
showPage(<App />);
listenForCommands();
followWindow();
importOpenedFiles();
