// Turns voices and drones into Web Audio's nodes.
import type { Drone, Glide, Voice, Wave } from '../../ui/sounds';

/** In seconds: the quickest rise and fall that do not click. */
const EDGE = 0.003;
const NOISE_SECONDS = 3;
/** In seconds: how slowly a bed follows the tension. */
const DRIFT = 1.5;

/** White noise that is the same every time. */
export function hiss(length: number, seed: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(length);
  for (let index = 0, state = seed; index < length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    samples[index] = state / 2 ** 31;
  }
  return samples;
}

let noise: AudioBuffer | undefined;

function sourceOf(context: BaseAudioContext, wave: Wave): OscillatorNode | AudioBufferSourceNode {
  if (wave !== 'noise') return new OscillatorNode(context, { type: wave });
  if (!noise) {
    noise = new AudioBuffer({ sampleRate: context.sampleRate, length: context.sampleRate * NOISE_SECONDS });
    noise.copyToChannel(hiss(noise.length, 1), 0);
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

/** Schedules one voice from the context's time `start`. It rises from silence and returns to it, so it never clicks. */
export function perform(output: AudioNode, voice: Voice, start: number): void {
  const { context } = output;
  const { length, level, filter, wobble, swell: [peak, fall] = [0, 0], pan: [from, to] = [0, 0] } = voice;
  const [begins, ends] = [start + voice.at, start + voice.at + length];
  const follow = (param: AudioParam, [first, ...rest]: Glide) => {
    param.setValueAtTime(first, begins);
    rest.forEach((pitch, index) =>
      param.exponentialRampToValueAtTime(pitch, begins + (length * (index + 1)) / rest.length),
    );
  };

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, begins)
    .linearRampToValueAtTime(level, begins + Math.max(EDGE, peak * length))
    .setValueAtTime(level, begins + Math.max(EDGE, fall * length))
    .exponentialRampToValueAtTime(level / 30, ends - EDGE)
    .linearRampToValueAtTime(0, ends);
  const panner = new StereoPannerNode(context, { pan: from });
  if (to !== from) panner.pan.setValueAtTime(from, begins).linearRampToValueAtTime(to, ends);
  envelope.connect(panner).connect(output);

  const source = sourceOf(context, voice.wave);
  let tuned: OscillatorNode | BiquadFilterNode | undefined;
  if (filter) {
    tuned = new BiquadFilterNode(context, { type: filter.type, Q: filter.q });
    // Working a filter out afresh for every sample is costly, and sounds no different.
    tuned.frequency.automationRate = tuned.detune.automationRate = 'k-rate';
    follow(tuned.frequency, filter.pitch);
    source.connect(tuned).connect(envelope);
  } else source.connect(envelope);
  if (source instanceof OscillatorNode) {
    follow((tuned = source).frequency, voice.pitch);
    source.start(begins);
    // Noises that began at the same sample would be one noise.
  } else source.start(begins, (begins * 7 + length * 13) % NOISE_SECONDS);
  source.stop(ends);
  source.onended = () => panner.disconnect();

  if (!wobble || !tuned) return;
  const wobbler = new OscillatorNode(context, { frequency: wobble[0] });
  wobbler.connect(new GainNode(context, { gain: wobble[1] })).connect(tuned.detune);
  wobbler.start(begins);
  wobbler.stop(ends);
}

export interface Hum {
  tune(tension: number): void;
  stop(): void;
}

/** Fades a drone in. The audio thread keeps it going by itself, with no timer and no frame. */
export function hum(output: AudioNode, drone: Drone, tension: number): Hum {
  const { context } = output;
  const [source, pulse] = [sourceOf(context, drone.wave), new OscillatorNode(context)];
  const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass', Q: 1.5 });
  const [swell, fader] = [new GainNode(context, { gain: 0.7 }), new GainNode(context, { gain: 0 })];
  const panner = new StereoPannerNode(context, { pan: drone.pan });
  if (tuned !== source) source.connect(tuned);
  tuned.connect(swell).connect(fader).connect(panner).connect(output);
  pulse.connect(new GainNode(context, { gain: 0.3 })).connect(swell.gain);
  tuned.frequency.automationRate = pulse.frequency.automationRate = 'k-rate';

  const at = ([calm, tense]: Drone['pitch'], share: number) => calm + (tense - calm) * share;
  const drift = (param: AudioParam, to: number, time = DRIFT) => param.setTargetAtTime(to, context.currentTime, time);
  tuned.frequency.value = at(drone.pitch, tension);
  pulse.frequency.value = at(drone.pulse, tension);
  drift(fader.gain, at(drone.level, tension));
  for (const each of [source, pulse]) each.start();
  source.onended = () => panner.disconnect();
  return {
    tune(share) {
      drift(tuned.frequency, at(drone.pitch, share));
      drift(pulse.frequency, at(drone.pulse, share));
      drift(fader.gain, at(drone.level, share));
    },
    stop() {
      drift(fader.gain, 0, 0.2);
      for (const each of [source, pulse]) each.stop(context.currentTime + 1.5);
    },
  };
}
