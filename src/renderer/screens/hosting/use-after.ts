import { useEffect, useState } from 'react';

/** Turns true once the component has been on show for this many milliseconds. */
export function useAfter(wait: number): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), wait);
    return () => clearTimeout(timer);
  }, [wait]);
  return isOver;
}
