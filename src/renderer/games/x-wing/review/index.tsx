import type { XWingTypes } from '@shared/x-wing/types';
import type { ReviewUi } from '../../../ui/review-ui';
import { mirrorTrim } from '../art';
import { Portrait, ShipPortrait } from '../panels/Glyphs';

export const trenchRunReview: ReviewUi<XWingTypes> = {
  Face: ({ view, seat }) => <ShipPortrait view={view} ship={view.ships.find((ship) => ship.seat === seat)} />,
  Pilot: ({ view, pilot }) => <Portrait chassis={pilot.chassis} trim={mirrorTrim(view.seats, pilot.side)} />,
};
