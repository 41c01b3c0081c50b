// A chosen move and a better one, as labels and as ghosts for the table.
import type { BotMove } from '@engine/game';
import { moveIn, type Comparison } from '@engine/reviewing';
import type { Advice } from '@shared/play';
import type { Ghost, ReviewedMove } from '@shared/review';
import { count, listed } from '@shared/words';
import { placementsSchema, type DialPreview } from '@shared/x-wing/aids';
import { SET_DIALS, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import type { ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { z } from 'zod';
import { planPreviews } from '../aids/dial-previews';
import { movePreviews } from '../aids/move-previews';
import { planRoll } from '../rules/actions/repositioning';
import { nameOf, piece } from '../rules/pieces';

const MOST_NAMED = 2;
/** In millimetres: what a fatal dial, a move of another kind and a degree of turn each count as. */
const [FATAL, OTHER_KIND, DEGREE] = [10_000, 300, 1];

const payloadSchema = z
  .object({
    dials: z.record(z.string(), z.string()),
    placements: placementsSchema,
    side: z.enum(['left', 'right']),
    offset: z.number(),
    dice: z.array(z.number()),
  })
  .partial();
const payloadOf = ({ payload = {} }: BotMove) => payloadSchema.parse(payload);

function gapBetween(one: DialPreview, other: DialPreview): number {
  const fatal = one.fatal === other.fatal ? 0 : FATAL;
  if (!one.pose || !other.pose) return fatal + (one.slot && other.slot ? OTHER_KIND / 3 : OTHER_KIND);
  const turn = 180 - Math.abs(180 - (Math.abs(one.pose.heading - other.pose.heading) % 360));
  return fatal + Math.hypot(one.pose.x - other.pose.x, one.pose.y - other.pose.y) + DEGREE * turn;
}

const ghostOfDial = (ship: ShipId, { label, pose, slot, enters, template }: DialPreview): Ghost => ({
  ship,
  label,
  ...(pose && { pose, template }),
  ...(slot && { slot }),
  ...(enters !== null && { enters }),
});

/** What the table warned of in the dial that was flown, and what the other was for. */
function whyBetter(view: View, ship: ShipId, flown: DialPreview, other: DialPreview, advice: Advice): string[] {
  const warning = flown.warnings.find(({ rule }) => other.warnings.every((also) => also.rule !== rule));
  return [
    ...(warning ? [`${nameOf(view, ship)}'s dial had a warning: “${warning.reason}”`] : []),
    advice.byPiece?.[ship] ?? advice.reason,
  ];
}

function comparePlans(view: View, chosen: BotMove, better: Advice | null): Comparison {
  const previewsOf = (move: BotMove) => planPreviews(view, payloadOf(move).dials ?? {});
  const [flown, advised] = [previewsOf(chosen), better ? previewsOf(better) : {}];
  const differing = Object.entries(flown)
    .flatMap(([ship, one]) => {
      const other = advised[ship];
      return other && other.dial !== one.dial ? [{ ship, one, other }] : [];
    })
    .sort((a, b) => gapBetween(b.one, b.other) - gapBetween(a.one, a.other));

  function shown(move: BotMove, previews: [ShipId, DialPreview][]): ReviewedMove {
    const ghosts = previews.slice(0, MOST_NAMED).map(([ship, preview]) => ghostOfDial(ship, preview));
    return {
      ...moveIn(move),
      label: listed(ghosts.map(({ ship, label }) => `${label} for ${nameOf(view, ship)}`)),
      ghosts,
    };
  }
  const [most] = differing;
  if (!better || !most) {
    const all = Object.entries(flown);
    const about = all.length > MOST_NAMED ? `in a plan of ${all.length} dials` : undefined;
    return { about, chosen: shown(chosen, all), better: null };
  }
  const unnamed = differing.length - MOST_NAMED;
  const reasons = [
    ...whyBetter(view, most.ship, most.one, most.other, better),
    ...(unnamed > 0 ? [`That plan also changes ${count(unnamed, 'other dial')}.`] : []),
  ];
  return {
    chosen: shown(
      chosen,
      differing.map(({ ship, one }) => [ship, one]),
    ),
    better: {
      ...shown(
        better,
        differing.map(({ ship, other }) => [ship, other]),
      ),
      reason: reasons.join(' '),
    },
  };
}

/** A form's option, with what its payload says filled in. */
function filledIn(view: View, form: XWingOption, move: BotMove): XWingOption {
  const { placements, side, offset = 0, dice } = payloadOf(move);
  if (placements) return { ...form, placements, label: 'Deploy here' };
  if (dice) return { ...form, label: `Reroll ${count(dice.length, 'die', 'dice')}` };
  if (side && form.ship) {
    const { pose } = planRoll(view, piece(view, form.ship), side, offset);
    return { ...form, pose, label: `${form.label} ${side}` };
  }
  return form;
}

/** These options' own labels are only names. */
const WORDINGS: Record<string, (name: string) => string> = {
  attack: (name) => `Fire at ${name.replace(/^The /, 'the ')}`,
  next: (name) => `${name} goes next`,
};

function describe(view: View, decision: XWingDecision, move: BotMove): ReviewedMove {
  const isForm = move.payload !== undefined;
  const offered = decision[isForm ? 'forms' : 'options'].find(({ id }) => id === move.option);
  if (!offered) throw new Error(`"${move.option}" was not on offer.`);
  const option = isForm ? filledIn(view, offered, move) : offered;
  const { verb, placements, pose, slot, target, ship = decision.ship } = option;
  const label = WORDINGS[verb]?.(option.label) ?? option.label;
  if (placements) return { ...moveIn(move), label, ghosts: placements.map((placed) => ({ ...placed, label })) };
  const { template = [] } = movePreviews(view, [decision]).options[option.id] ?? {};
  const shape = { ...(pose && { pose, template }), ...(slot && { slot }), ...(target && { target }) };
  return { ...moveIn(move), label, ghosts: ship ? [{ ship, label, ...shape }] : [] };
}

export function compare(view: View, decision: XWingDecision, chosen: BotMove, better: Advice | null): Comparison {
  if (chosen.option === SET_DIALS) return comparePlans(view, chosen, better);
  return {
    ...(decision.ship && { about: `for ${nameOf(view, decision.ship)}` }),
    chosen: describe(view, decision, chosen),
    better: better && { ...describe(view, decision, better), reason: better.reason },
  };
}
