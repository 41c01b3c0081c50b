// Importing this file starts the sound. It follows the events as they are shown, so what is not shown is not heard.
import { isEnding, type GameEvent } from '@shared/play';
import { TIME_FACTOR } from '@shared/settings';
import { uiFor } from '../registry';
import { isMotionReduced } from '../../client/motion';
import { showFault, useAnimation, useApp } from '../../client/store';
import { isOwnTurn, isShared, whenTurnComes } from '../../client/turn';
import { YOUR_TURN } from '../../ui/sound-effects';
import type { Soundtrack } from '../../ui/sounds';
import { play, playBed, setVolume, stopBed, stopSounds } from './speaker';

/** In milliseconds. A chime says that it is your turn only after a wait this long, when you may have looked away. */
const LONG_WAIT = 3000;
/** In milliseconds. The bed keeps out of the way of a table's first frame, and ends when nobody seems to be playing. */
const [BED_AFTER, BED_UNTIL] = [800, 120_000];

const soundtracks = new Map<string, Soundtrack>();
let waitingSince = performance.now();
let bedTimer: ReturnType<typeof setTimeout> | undefined;
let bedState: 'off' | 'due' | 'on' = 'off';

export function playSample(): void {
  stopSounds();
  play(YOUR_TURN);
}

function accompany(event: GameEvent): void {
  const { update, settings, chimesOnly } = useApp.getState();
  const soundtrack = update && soundtracks.get(update.game);
  if (!soundtrack || settings.volume === 0 || chimesOnly) return;
  const seconds = (uiFor(update.game).duration(event) * (isEnding(event) ? 1 : TIME_FACTOR[settings.pace])) / 1000;
  play(soundtrack.soundOf(event, { view: update.view, seconds, isStill: isMotionReduced() }));
}

function endBed(): void {
  clearTimeout(bedTimer);
  bedState = 'off';
  stopBed();
}

function keepBed(): void {
  const { update, settings } = useApp.getState();
  const soundtrack = update && soundtracks.get(update.game);
  const isWanted = settings.ambience && settings.volume > 0 && settings.pace !== 'instant' && !document.hidden;
  if (!soundtrack || update.result || !isWanted) return endBed();
  if (bedState === 'off') {
    bedState = 'due';
    bedTimer = setTimeout(() => {
      bedState = 'on';
      keepBed();
    }, BED_AFTER);
  } else if (bedState === 'on') {
    playBed(soundtrack.bed, soundtrack.tensionOf(update.view));
    clearTimeout(bedTimer);
    bedTimer = setTimeout(endBed, BED_UNTIL);
  }
}

async function loadSoundtrack(game: string | undefined): Promise<void> {
  if (game === undefined) return;
  soundtracks.set(game, await uiFor(game).loadSounds());
  keepBed();
}

useAnimation.subscribe(({ event }, before) => {
  if (event === before.event) return;
  // Skipping the finale stops its music too.
  if (isEnding(before.event)) stopSounds();
  if (event) accompany(event);
});

useApp.subscribe(({ busy, skipping, update, settings }, before) => {
  if (settings.volume !== before.settings.volume) setVolume(settings.volume);
  if (update?.game !== before.update?.game) loadSoundtrack(update?.game).catch(showFault);
  if (update !== before.update || settings !== before.settings) keepBed();
  if ((skipping && !before.skipping) || (before.update && !update)) stopSounds();
  if (busy === before.busy || isShared()) return;
  if (busy) return void (waitingSince = performance.now());
  const wasWatching = !before.skipping && settings.pace !== 'instant' && performance.now() - waitingSince > LONG_WAIT;
  if (isOwnTurn(update) && wasWatching) play(YOUR_TURN);
});

whenTurnComes(() => isShared() && play(YOUR_TURN));

document.addEventListener('visibilitychange', keepBed);
setVolume(useApp.getState().settings.volume);
loadSoundtrack(useApp.getState().update?.game).catch(showFault);
