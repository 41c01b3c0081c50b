import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { PhoneUi } from '../../../ui/phone-ui';
import { monopolyTable as table } from '../table-ui';

export const monopolyPhone: PhoneUi<MonopolyTypes> = {
  Screen: ({ update, menu }) => (
    <>
      {menu}
      <table.Decision update={update} />
    </>
  ),
};
