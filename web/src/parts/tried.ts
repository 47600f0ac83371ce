type Tried<T> = { value: T; error?: undefined } | { value?: undefined; error: unknown };

/** The result of `work`, or what it threw. */
export function tried<T>(work: () => T): Tried<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { error };
  }
}
