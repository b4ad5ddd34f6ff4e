const CAPACITY = 200_000;

/** Works each string out once. When full it starts again, so memory is bounded. */
export function memoise<Result>(compute: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size === CAPACITY) results.clear();
      results.set(key, (result = compute(key)));
    }
    return result;
  };
}
