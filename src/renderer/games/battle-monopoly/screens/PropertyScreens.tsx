import { groupOf } from '@shared/battle-monopoly/board';
import {
  BASE_FIGHTERS,
  INTEREST_PERCENT,
  MERC_PREMIUM,
  MORTGAGE_SHARE,
  RESALE_SHARE,
} from '@shared/battle-monopoly/figures';
import { multipleInWords, numberInWords } from '@shared/battle-monopoly/phrases';
import { Modal } from '../../../ui/Modal';
import { entryFor } from '../options';
import { Purse } from '../pieces/Goods';
import { openScreen, type DecisionProps } from '../state';
import { Ledger } from './Ledger';

const close = () => openScreen(null);

export function BuildScreen(props: DecisionProps) {
  const canBuy = entryFor(props.decision, ['buildFighter', 'hireMerc']) !== undefined;
  const { mercs } = props.update.view.settings;
  const where = mercs
    ? `With only part of a region, hire mercs at ${multipleInWords(MERC_PREMIUM)} the price.`
    : 'You need a whole region to build.';
  const lead = canBuy
    ? `Fighters are houses and capital ships are hotels, but the ${numberInWords(BASE_FIGHTERS)} fighters stay. ${where}`
    : `Units are bought before your roll. Now you can only sell them, for ${multipleInWords(RESALE_SHARE)} price.`;
  return (
    <Modal title="Build" lead={lead} corner={<Purse {...props} />} closeLabel="Done" width={1000} onClose={close}>
      <Ledger
        {...props}
        shows={(space) => groupOf(space) !== null}
        isWholeFirst={!mercs}
        columns={[['buildFighter', 'hireMerc'], ['buildCapital'], ['sellCapital', 'sellFighter']]}
      />
    </Modal>
  );
}

export function MortgageScreen(props: DecisionProps) {
  const lead = `A mortgage pays ${multipleInWords(MORTGAGE_SHARE)} the printed price, and the property earns no rent. Lifting it costs that plus ${INTEREST_PERCENT}%.`;
  return (
    <Modal title="Mortgage" lead={lead} corner={<Purse {...props} />} closeLabel="Done" width={760} onClose={close}>
      <Ledger {...props} columns={[['mortgage', 'lift']]} />
    </Modal>
  );
}
