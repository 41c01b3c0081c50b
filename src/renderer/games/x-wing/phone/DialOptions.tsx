import { OrderSwitches } from '../orders/Orders';
import { ORDER_WORDS, ordersAt } from '../orders/standing';
import { oneDialFor, type Plan } from '../panels/use-plan';
import { useUi, type TrenchUpdate } from '../state';

interface Props {
  update: TrenchUpdate;
  plan: Plan;
  onPickSeveral: () => void;
  onPicked: () => void;
}

/** The ways to set many dials at once. They stand in for the dial while they are open. */
export function DialOptions({ update, plan: { ships, picked, lead, alike }, onPickSeveral, onPicked }: Props) {
  const pickAlike = () => {
    useUi.setState({ planning: [...new Set([...picked, ...alike])] });
    onPicked();
  };
  return (
    <div className="dial-options">
      <div className="row">
        {lead && alike.length > 1 && <button onClick={pickAlike}>{oneDialFor(update.view, lead, alike)}</button>}
        {ships.length > 1 && <button onClick={onPickSeveral}>Pick several ships</button>}
      </div>
      <OrderSwitches update={update} ships={picked} />
      <ul>
        {ordersAt(update).map((order) => (
          <li key={order}>
            <strong>{ORDER_WORDS[order].name}.</strong> {ORDER_WORDS[order].does}.
          </li>
        ))}
        <li>A ship with an order still asks when there is a risk.</li>
      </ul>
    </div>
  );
}
