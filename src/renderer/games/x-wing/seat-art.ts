import type { Art } from '../../table/art';
import { modelOf } from '../../table/models';
import { TURN } from '../../table/painter';
import { COLOURS } from '../../table/palette';
import type { SeatArt } from '../../ui/game-ui';

/** The preset squads that are not led by their side's usual fighter. */
const LEADERS: Record<string, string> = { han: 'yt1300', vader: 'tieadvanced' };
const FIGHTERS = { rebels: 'xwing', imperials: 'tiefighter' };

export const seatArt: SeatArt = {
  of(seat, side, faction = side): Art {
    // A side that flies the other's ships paints them in its own colour.
    const model = modelOf(LEADERS[seat] ?? FIGHTERS[faction], faction === side ? undefined : COLOURS[side]);
    const paint: Art['paint'] = (painter) => painter.at({ rotation: -TURN / 8 }, () => model.paint(painter));
    return { ...model, key: `seat|${model.key}`, paint };
  },
};
