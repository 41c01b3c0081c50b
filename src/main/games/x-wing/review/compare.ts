// A chosen move and a better one, as labels and as ghosts for the table.
import type { BotMove } from '@engine/game';
import type { Comparison } from '@engine/reviewing';
import type { Ghost, ReviewedMove } from '@shared/review';
import { count } from '@shared/words';
import { asteroidChoiceSchema, placementsSchema, type DialPreview } from '@shared/x-wing/aids';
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

function comparePlans(view: View, chosen: BotMove, better: BotMove | null): Comparison {
  const previewsOf = (move: BotMove) => planPreviews(view, payloadOf(move).dials ?? {});
  const [flown, advised] = [previewsOf(chosen), better ? previewsOf(better) : {}];
  const differing = Object.entries(flown)
    .flatMap(([ship, one]) => {
      const other = advised[ship];
      return other && other.dial !== one.dial ? [{ ship, gap: gapBetween(one, other) }] : [];
    })
    .sort((a, b) => b.gap - a.gap)
    .map(({ ship }) => ship);
  const ships = differing.length > 0 ? differing : Object.keys(flown);

  function shown(move: BotMove, previews: Record<ShipId, DialPreview>): ReviewedMove {
    const ghosts = ships
      .slice(0, MOST_NAMED)
      .flatMap((ship) => (previews[ship] ? ghostOfDial(ship, previews[ship]) : []));
    const more = ships.length > MOST_NAMED ? [`and ${count(ships.length - MOST_NAMED, 'more dial')}`] : [];
    const label = [...ghosts.map((ghost) => `${nameOf(view, ghost.ship)}: ${ghost.label}`), ...more].join(', ');
    return { ...move, label, ghosts };
  }
  return { chosen: shown(chosen, flown), better: better && differing.length > 0 ? shown(better, advised) : null };
}

/** A form's option, with what its payload says filled in. */
function filledIn(view: View, form: XWingOption, move: BotMove): XWingOption {
  const { placements, side, offset = 0, dice } = payloadOf(move);
  if (placements) return { ...form, placements };
  if (dice) return { ...form, label: `Reroll ${count(dice.length, 'die', 'dice')}` };
  if (side && form.ship) {
    const { pose } = planRoll(view, piece(view, form.ship), side, offset);
    return { ...form, pose, label: `${form.label} ${side}` };
  }
  const { pose } = asteroidChoiceSchema.safeParse(move.payload).data ?? {};
  return pose ? { ...form, label: `Place it at ${Math.round(pose.x)}, ${Math.round(pose.y)} mm` } : form;
}

function describe(view: View, decision: XWingDecision, move: BotMove): ReviewedMove {
  const isForm = move.payload !== undefined;
  const offered = decision[isForm ? 'forms' : 'options'].find(({ id }) => id === move.option);
  if (!offered) throw new Error(`"${move.option}" was not on offer.`);
  const option = isForm ? filledIn(view, offered, move) : offered;
  const { verb, placements, pose, slot, target, ship = decision.ship } = option;
  // A shot's own label is only its target's name.
  const label = verb === 'attack' ? `Fire at ${option.label.replace(/^The /, 'the ')}` : option.label;
  if (placements) return { ...move, label, ghosts: placements.map((placed) => ({ ...placed, label })) };
  const { template = [] } = movePreviews(view, [decision]).options[option.id] ?? {};
  const shape = { ...(pose && { pose, template }), ...(slot && { slot }), ...(target && { target }) };
  return { ...move, label, ghosts: ship ? [{ ship, label, ...shape }] : [] };
}

export function compare(view: View, decision: XWingDecision, chosen: BotMove, better: BotMove | null): Comparison {
  if (chosen.option === SET_DIALS) return comparePlans(view, chosen, better);
  return {
    ...(decision.ship && { about: `for ${nameOf(view, decision.ship)}` }),
    chosen: describe(view, decision, chosen),
    better: better && describe(view, decision, better),
  };
}
