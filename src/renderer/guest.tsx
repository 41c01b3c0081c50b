// The entry of the page that guests open in a browser. The tables load only once the guest has a place at one.
import '@fontsource-variable/inter/index.css';
import './styles/index.css';
import './no-eval';
import './platform/older-browsers';
import { keepOwnSettings } from './client/device';
import { followTable } from './client/playback';
import { platform } from './platform';
import { attend } from './screens/guest/attend';
import { GuestApp } from './screens/guest/GuestApp';
import { loadLightStyle } from './screens/guest/style';
import { signalTurns } from './screens/guest/turn-signal';
import { uiFor } from './screens/registry';
import { showPage } from './screens/show-page';
import { unlockAtTouch } from './screens/sound/speaker';

if (!platform.isTv) {
  keepOwnSettings();
  signalTurns();
  unlockAtTouch();
}
followTable(uiFor);
attend();
void loadLightStyle().then(() => showPage(<GuestApp />));
