// The way from a voice to the speakers: its room, the limiter and the volume.
import type { Drone, Room, Sound } from '../../ui/sounds';
import { hiss, hum, perform, type Hum } from './synth';

/** A room's tail lasts `seconds`, and `dullness` takes its treble off. Close walls send an echo back every `slap`. */
const ROOMS: Record<Room, { seconds: number; wet: number; dullness: number; slap?: number }> = {
  open: { seconds: 0.6, wet: 0.22, dullness: 0.8 },
  trench: { seconds: 1.5, wet: 0.6, dullness: 0.55, slap: 0.047 },
};

/** The limiter leaves all under `KNEE` alone, and bends up to `HEADROOM` times full scale in under `CEILING`. */
const [KNEE, CEILING, HEADROOM] = [0.6, 0.95, 4];

function impulseOf(room: Room, sampleRate: number): AudioBuffer {
  const { seconds, wet, dullness, slap } = ROOMS[room];
  const length = Math.round(seconds * sampleRate);
  const impulse = new AudioBuffer({ sampleRate, length, numberOfChannels: 2 });
  for (const ear of [0, 1]) {
    const samples = hiss(length, 7 + ear);
    // One wall is a little further off than the other.
    const gap = slap ? Math.round(slap * (1 + ear * 0.13) * sampleRate) : length;
    const decay = 0.002 ** (1 / length);
    let [smooth, size, energy] = [0, 1, 0];
    for (let index = 0; index < length; index++, size *= decay) {
      const echo = index > 0 && index % gap === 0 ? 60 : 0;
      smooth = smooth * dullness + ((samples[index] ?? 0) + echo) * (1 - dullness);
      samples[index] = smooth * size;
      energy += (smooth * size) ** 2;
    }
    const gain = wet * Math.sqrt((1 - dullness) / energy);
    impulse.copyToChannel(
      samples.map((sample) => sample * gain),
      ear,
    );
  }
  return impulse;
}

const LIMIT = Float32Array.from({ length: 1025 }, (_, index) => {
  const sample = (index / 512 - 1) * HEADROOM;
  const [over, give] = [Math.abs(sample) - KNEE, CEILING - KNEE];
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + give * Math.tanh(over / give));
});

export class Mixer {
  readonly volume: AudioParam;
  private readonly bus: GainNode;
  private readonly echoes = new Map<Room, ConvolverNode>();

  constructor(
    private readonly context: BaseAudioContext,
    gain: number,
  ) {
    const master = new GainNode(context, { gain });
    this.volume = master.gain;
    this.bus = new GainNode(context, { gain: 1 / HEADROOM });
    this.bus
      .connect(new WaveShaperNode(context, { curve: LIMIT }))
      .connect(master)
      .connect(context.destination);
  }

  /** Gives the faders that the sound passes through, one for each of its rooms. */
  play(sound: Sound, start: number): GainNode[] {
    return [...Map.groupBy(sound, ({ room }) => room ?? 'open')].map(([room, voices]) => {
      const fader = new GainNode(this.context);
      fader.connect(this.bus);
      fader.connect(this.echoOf(room));
      for (const voice of voices) perform(fader, voice, start);
      return fader;
    });
  }

  /** A bed goes through no room, since a room is the costly part. */
  hum(bed: Drone[], tension: number): Hum[] {
    return bed.map((drone) => hum(this.bus, drone, tension));
  }

  private echoOf(room: Room): ConvolverNode {
    let echo = this.echoes.get(room);
    if (!echo) {
      const buffer = impulseOf(room, this.context.sampleRate);
      echo = new ConvolverNode(this.context, { buffer, disableNormalization: true });
      echo.connect(this.bus);
      this.echoes.set(room, echo);
    }
    return echo;
  }
}
