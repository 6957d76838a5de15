import { useEffect, useState } from 'preact/hooks';

/** Starts something slow when the view first shows, and gives its value or its error. */
export function useLoaded<Value>(load: () => Promise<Value>): { value?: Value; error?: Error } {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    load().then(
      (value) => setOutcome({ value }),
      (error) => setOutcome({ error }),
    );
  }, []);
  return outcome;
}
