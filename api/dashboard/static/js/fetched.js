// What a view needs and no stream sends. It is kept with the stream's parts, and goes with them.

import { get } from "./server.js";

const RETRY_MS = 2000;

/** `{value}`, `{error}`, or neither so far. While a new `version` is read, the last one stays. */
export function fetched(state, slot, path, query, version) {
  const [asked, before] = [JSON.stringify([path, query]), state.parts[slot]];
  if (before?.asked === asked && before.version === version) return before;
  const reading = { asked, version, value: before?.asked === asked ? before.value : null };
  state.parts[slot] = reading;
  get(path, query)
    .then((value) => (reading.value = value))
    .catch((error) => {
      if (error.status < 500) reading.error = error;
      else setTimeout(() => (reading.version = NaN), RETRY_MS);
    })
    .then(state.draw);
  return reading;
}
