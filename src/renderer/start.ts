// The main window's entry. Its page already holds Home's menu, which is painted and takes a press before the app loads.
import '@fontsource-variable/inter/index.css';
import './styles/index.css';
import { keepEarlyPress } from './screens/home/early-press';

/** A hidden window is never painted. */
const LONGEST_WAIT_MS = 400;

keepEarlyPress();

const painted = new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
  setTimeout(resolve, LONGEST_WAIT_MS);
});
void painted.then(() => import('./main'));
