import { groupOf } from '@shared/battle-monopoly/board';
import { Modal } from '../../../shell/Modal';
import { entryFor } from '../attention';
import { openScreen, type ScreenProps } from '../state';
import { Ledger } from './Ledger';
import { Purse } from './Purse';

const close = () => openScreen(null);

export function BuildScreen(props: ScreenProps) {
  const canBuy = entryFor(props.decision, ['buildFighter', 'hireMerc']) !== undefined;
  const lead = canBuy
    ? 'Fighters are houses and capital ships are hotels, but the four fighters stay. With only part of a region, hire mercs at double the price.'
    : 'Units are bought before your roll. Now you can only sell them, for half price.';
  return (
    <Modal title="Build" lead={lead} corner={<Purse {...props} />} closeLabel="Done" width={920} onClose={close}>
      <Ledger
        {...props}
        shows={(space) => groupOf(space) !== null}
        columns={[['buildFighter', 'hireMerc'], ['buildCapital'], ['sellCapital', 'sellFighter']]}
      />
    </Modal>
  );
}

export function MortgageScreen(props: ScreenProps) {
  const lead =
    'A mortgage pays half the printed price, and the property earns no rent. Lifting it costs that plus 10%.';
  return (
    <Modal title="Mortgage" lead={lead} corner={<Purse {...props} />} closeLabel="Done" width={700} onClose={close}>
      <Ledger {...props} columns={[['mortgage', 'lift']]} />
    </Modal>
  );
}
