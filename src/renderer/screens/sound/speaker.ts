// The audio device. It is opened for the first sound, and rests whenever there is neither a sound nor a bed.
import { platform } from '../../platform';
import { lengthOf, type Drone, type Sound } from '../../ui/sounds';
import { Mixer } from './mixer';
import type { Hum } from './synth';

/** In seconds. The rest comes after the longest echo. */
const [LEAD, FADE, REST_AFTER] = [0.02, 0.02, 2];
const MOST_AT_ONCE = 4;

let device: { context: AudioContext; mixer: Mixer } | undefined;
let sounding: GainNode[][] = [];
let humming: { bed: Drone[]; tension: number; hums: Hum[] } | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;
let [gain, quietAt] = [0, 0];

function wake() {
  if (!device) {
    const context = new AudioContext();
    device = { context, mixer: new Mixer(context, gain) };
  }
  clearTimeout(rest);
  void device.context.resume();
  return device;
}

function restWhenQuiet(): void {
  if (humming) return;
  const wait = Math.max(0, quietAt - performance.now()) + REST_AFTER * 1000;
  rest = setTimeout(() => void device?.context.suspend(), wait);
}

function fadeOut(sounds: GainNode[][]): void {
  for (const fader of sounds.flat()) fader.gain.setTargetAtTime(0, fader.context.currentTime, FADE);
}

/** A browser lets a page make no sound until it is touched, and Safari asks again after a call or a sleep. */
export function unlockAtTouch(): void {
  window.addEventListener('click', () => {
    if (device?.context.state === 'running') return;
    wake();
    restWhenQuiet();
  });
}

/** Sounds would otherwise pile up, and all play at the first touch. */
const isLocked = () => platform.isGuest && !device;

export function setVolume(volume: number): void {
  // The ear hears the middle of the slider as half as loud.
  gain = volume ** 1.6;
  device?.mixer.volume.setTargetAtTime(gain, device.context.currentTime, FADE);
}

export function stopSounds(): void {
  fadeOut(sounding);
  sounding = [];
}

export function play(sound: Sound): void {
  if (gain === 0 || isLocked() || sound.length === 0) return;
  const { context, mixer } = wake();
  sounding.unshift(mixer.play(sound, context.currentTime + LEAD));
  fadeOut(sounding.splice(MOST_AT_ONCE));
  quietAt = Math.max(quietAt, performance.now() + lengthOf(sound) * 1000);
  restWhenQuiet();
}

export function stopBed(): void {
  if (!humming) return;
  for (const hum of humming.hums) hum.stop();
  humming = undefined;
  restWhenQuiet();
}

/** Starts the bed, or brings the one that is playing to this tension. */
export function playBed(bed: Drone[], tension: number): void {
  if (isLocked()) return;
  if (humming?.bed !== bed) stopBed();
  humming ??= { bed, tension, hums: wake().mixer.hum(bed, tension) };
  if (humming.tension !== tension) for (const hum of humming.hums) hum.tune(tension);
  humming.tension = tension;
}
