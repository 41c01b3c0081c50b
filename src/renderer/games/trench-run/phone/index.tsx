import type { TrenchTypes } from '@shared/trench-run/types';
import type { PhoneUi } from '../../../ui/phone-ui';
import { trenchRunTable as table } from '../table-ui';

export const trenchRunPhone: PhoneUi<TrenchTypes> = {
  Screen: ({ update, menu }) => (
    <>
      {menu}
      <table.Decision update={update} />
    </>
  ),
};
