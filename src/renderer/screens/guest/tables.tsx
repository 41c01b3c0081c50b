// Each game's screen on a phone. It loads apart from the page that takes a seat.
import { lazily } from '../../ui/game-ui';
import { GAME_UIS } from '../registry';

export const PHONE_SCREENS = new Map(
  GAME_UIS.map(({ id, loadPhone, loadTable }) => [
    id,
    lazily(async () => {
      const [{ PhoneScreen }, ui, parts] = await Promise.all([
        import('../phone/PhoneScreen'),
        loadPhone(),
        loadTable(),
      ]);
      return () => <PhoneScreen ui={ui} parts={parts} />;
    }),
  ]),
);
