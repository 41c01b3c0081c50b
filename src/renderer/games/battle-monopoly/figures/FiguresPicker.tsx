// The set-up screen's line about the board's figures.
import { useKeptEdition } from './kept';

export function FiguresPicker() {
  const edition = useKeptEdition();
  return (
    <p>
      <strong>Board and cards</strong>
      <small>{edition?.figures ? 'With your corrections.' : 'The usual names and figures.'}</small>
    </p>
  );
}
