// Decides when the camera moves, and glides it there.
import { clamp, distance, type Rect } from '@shared/geometry/plane';
import type { Phase } from '@shared/x-wing/view';
import { easeInOut, mix } from '../../../../client/tween';
import { centreOf, type Box } from '../../../../table/boxes';
import type { Aim, Camera, CameraMode } from '../../../../table/camera';
import { framingOf, isInSight, scalesOf, type Lens } from './framing';
import type { Interest } from './interest';

/** In milliseconds. A longer way takes longer, up to the most. */
const GLIDE = { least: 300, most: 560, perPixel: 0.2 };
/** For this long after a person has moved the camera, nothing that the computer does takes it from them. */
export const PATIENCE_MS = 8000;

/** What one frame tells the director. */
export interface Cue {
  lens: Lens;
  /** Null leaves the camera where it is. */
  interest: Interest | null;
  /** Every ship on the table. */
  others: Rect[];
  phase: Phase;
  /** The person at this screen has chosen or picked something since the last frame. */
  hasActed: boolean;
  now: number;
  /** Multiplies the time that a glide takes. At 0 the camera cuts. */
  pace: number;
}

export class Director {
  private glide: { from: Aim; to: Aim; began: number; time: number } | null = null;
  private last: { interest: string; lens: string; mode: CameraMode; viewport: Box } | null = null;
  private framedPhase: Phase | null = null;
  private actedAt = -Infinity;
  private movedAt = -Infinity;

  constructor(private readonly camera: Camera) {
    camera.handOver();
  }

  /** Aims the camera for this frame. True while it is gliding. */
  step(cue: Cue): boolean {
    const { camera } = this;
    if (cue.hasActed) this.actedAt = cue.now;
    this.holdWorldStill(cue.lens.viewport);
    // A person may have moved it and changed the mode again, all between two frames.
    if ((camera.mode === 'held' || camera.movedAt !== this.movedAt) && this.last) {
      this.glide = null;
      this.last.mode = 'held';
    }
    this.movedAt = camera.movedAt;
    // The table never moves under a drag.
    if (camera.isGripped && this.last) {
      if (this.glide) this.last.interest = this.last.lens = '';
      this.glide = null;
      return false;
    }
    this.decide(cue);
    if (!this.glide) return false;

    const { from, to, began, time } = this.glide;
    const progress = time > 0 && cue.pace > 0 ? (cue.now - began) / time : 1;
    const share = easeInOut(Math.min(1, progress));
    // Mixing the breadth of the view, and not the scale, keeps every point's course on the screen straight.
    const scale = 1 / mix(1 / from.scale, 1 / to.scale, share);
    camera.direct(progress >= 1 ? to : { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), scale });
    if (progress >= 1) this.glide = null;
    return this.glide !== null;
  }

  /** A panel that grows or shrinks must not shift the world. */
  private holdWorldStill(viewport: Box): void {
    if (!this.last) return;
    const [before, now] = [centreOf(this.last.viewport), centreOf(viewport)];
    const { x, y, scale } = this.camera.aim;
    this.camera.direct({ x: x + (now.x - before.x) / scale, y: y - (now.y - before.y) / scale, scale });
    this.last.viewport = viewport;
  }

  private decide(cue: Cue): void {
    const { camera, last } = this;
    const [interest, lens] = [JSON.stringify(cue.interest), JSON.stringify(cue.lens)];
    const isNews = interest !== last?.interest;
    if (camera.mode === 'held' && isNews && this.isCalledBack(cue)) camera.setMode('following');
    const { mode } = camera;
    if (isNews || lens !== last?.lens || mode !== last.mode) {
      const to = mode === 'whole' ? camera.whole : mode === 'following' && this.nextAim(cue, mode !== last?.mode);
      if (to) this.glideTo(to, cue);
    }
    this.last = { interest, lens, mode, viewport: cue.lens.viewport };
  }

  /** A person's own view lasts until something happens out of sight, once they have played on or left it alone. */
  private isCalledBack({ lens, interest, now }: Cue): boolean {
    const { aim, movedAt } = this.camera;
    const isFree = this.actedAt > movedAt || now - movedAt > PATIENCE_MS;
    return isFree && interest !== null && !isInSight(lens, aim, interest.needed, 0);
  }

  private nextAim({ lens, interest, others, phase }: Cue, isAfresh: boolean): Aim | null {
    if (!interest) return null;
    // Ships move one after another all over the mat, and a wider view has to move less often.
    const { aim, shown } = framingOf(lens, interest, others, phase === 'activation');
    const present = this.glide?.to ?? this.camera.aim;
    const { near, wide } = scalesOf(lens);
    // Within a phase it does not move only to come closer.
    const mayBeWide = phase === this.framedPhase && present.scale === wide;
    const isScaleGood = present.scale === aim.scale || present.scale === near || mayBeWide;
    this.framedPhase = phase;
    return !isAfresh && isScaleGood && isInSight(lens, present, shown) ? null : aim;
  }

  private glideTo(to: Aim, { now, pace }: Cue): void {
    const [from, bound] = [this.camera.aim, this.glide?.to ?? this.camera.aim];
    if (this.last && bound.scale === to.scale && distance(bound, to) * to.scale < 0.5) return;
    const time = clamp(GLIDE.least + distance(from, to) * to.scale * GLIDE.perPixel, GLIDE.least, GLIDE.most);
    this.glide = { from, to, began: now, time: this.last ? time * pace : 0 };
  }
}
