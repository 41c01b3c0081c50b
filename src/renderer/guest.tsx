// The entry of the page that guests open in a browser. The tables load only once there is a game to show.
import '@fontsource-variable/inter/index.css';
import './styles/index.css';
import './no-eval';
import { useParty } from './client/party';
import { followTable, rejoin } from './client/playback';
import { platform } from './platform';
import { connect } from './platform/browser';
import { GuestApp } from './screens/guest/GuestApp';
import { uiFor } from './screens/registry';
import { showPage } from './screens/show-page';

followTable(uiFor);
platform.onMessage((message) => message.type === 'party' && useParty.setState({ party: message.party }));
connect({
  onOnline() {
    useParty.setState({ isOnline: true });
    void rejoin();
  },
  onOffline: () => useParty.setState({ isOnline: false }),
  onTurnedAway: (turnedAway) => useParty.setState({ turnedAway }),
});
showPage(<GuestApp />);
