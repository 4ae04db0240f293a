/**
 * `work`, done once for each thing. That is sound because nothing in the model is ever changed.
 * @template {object} Thing
 * @template Result
 * @param {(thing: Thing) => Result} work
 * @returns {(thing: Thing) => Result}
 */
export function remembered(work) {
  const results = new WeakMap();
  return (thing) => {
    if (!results.has(thing)) results.set(thing, work(thing));
    return results.get(thing);
  };
}
