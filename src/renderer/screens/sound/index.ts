// Importing this file starts the sound. It follows the events as they are shown, so what is not shown is not heard.
import { isEnding, type GameEvent } from '@shared/play';
import { TIME_FACTOR } from '@shared/settings';
import { GAME_UIS } from '../registry';
import { isMotionReduced } from '../../client/motion';
import { useAnimation, useApp } from '../../client/store';
import { YOUR_TURN, type Sound, type Soundtrack } from '../../ui/sounds';
import { stopSounds, play } from './speaker';

/** In milliseconds. A chime says that it is your turn only after a wait this long, when you may have looked away. */
const LONG_WAIT = 3000;

let waitingSince = 0;
const soundtracks = new Map<string, Soundtrack>();
for (const { id, loadSounds } of GAME_UIS) void loadSounds().then((loaded) => soundtracks.set(id, loaded));

const playNow = (sound: Sound) => play(sound, useApp.getState().settings.volume);

export function playSample(): void {
  stopSounds();
  playNow(YOUR_TURN);
}

function accompany(event: GameEvent): void {
  const { update, settings } = useApp.getState();
  const sound = (update && soundtracks.get(update.game)?.soundOf(event, isMotionReduced())) ?? [];
  const stretch = isEnding(event) ? 1 : TIME_FACTOR[settings.pace];
  playNow(sound.map((voice) => ({ ...voice, at: voice.at * stretch })));
}

useAnimation.subscribe(({ event }, before) => {
  if (event === before.event) return;
  // Skipping the finale stops its music too.
  if (isEnding(before.event)) stopSounds();
  if (event) accompany(event);
});

useApp.subscribe(({ busy, skipping, update, settings }, before) => {
  const isMuted = settings.volume === 0 && before.settings.volume > 0;
  if (isMuted || (skipping && !before.skipping) || (before.update && !update)) stopSounds();
  if (busy === before.busy) return;
  if (busy) return void (waitingSince = performance.now());
  const isWanted =
    update && !update.replay && (update.curtain !== null || update.decisions.some((open) => !open.optional));
  const wasWatching = !before.skipping && settings.pace !== 'instant' && performance.now() - waitingSince > LONG_WAIT;
  if (isWanted && wasWatching) playNow(YOUR_TURN);
});
