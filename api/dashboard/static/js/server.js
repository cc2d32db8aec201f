// Requests and streams. The token lives as long as the tab, and travels only in a header.

import { url } from "./route.js";

const BASE = new URL("../../ops/v1/", import.meta.url);
const SILENCE_MS = 20_000;
const LONGEST_RETRY_MS = 5000;
const LONGEST_URL = 2000;

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const token = {
  get: () => sessionStorage.getItem("token"),
  set: (value) => sessionStorage.setItem("token", value),
  forget: () => sessionStorage.removeItem("token"),
};

async function request(path, { headers, ...options } = {}) {
  const credential = token.get() ? { "X-Auth-Token": token.get() } : {};
  const response = await fetch(BASE + path, { ...options, headers: { ...credential, ...headers } });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  const refusal = new Refusal(response.status, body?.error?.message ?? response.statusText);
  if (refusal.status === 401) dispatchEvent(new CustomEvent("unauthorized", { detail: refusal }));
  throw refusal;
}

/** A query that a proxy might find too long for a URL goes as the body. */
function read(parts, query, options) {
  const path = url(parts, query);
  if (path.length <= LONGEST_URL) return request(path, options);
  return request(url(parts), { ...options, method: "POST", body: JSON.stringify(query) });
}

export const get = async (parts, query = {}) => (await read(parts, query)).json();

export async function post(parts, body) {
  const response = await request(url(parts), { method: "POST", body: JSON.stringify(body) });
  return response.status === 204 ? null : response.json();
}

/**
 * Follows server-sent events until `signal` aborts, and resumes after a break.
 * `EventSource` would do this, but can't send a token.
 */
export async function follow(parts, query, { signal, lastId, onMessage, onTrouble }) {
  for (let failures = 0; !signal.aborted;) {
    const silence = new AbortController();
    let watchdog;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
    };
    try {
      heard();
      const response = await read(parts, query, {
        headers: lastId ? { "Last-Event-ID": lastId } : {},
        signal: AbortSignal.any([signal, silence.signal]),
      });
      for await (const { id, data } of messages(response)) {
        heard();
        failures = 0;
        lastId = id ?? lastId;
        if (data && !signal.aborted) onMessage(JSON.parse(data), lastId);
      }
    } catch (error) {
      failures += 1;
      if (!signal.aborted) onTrouble(error);
    } finally {
      clearTimeout(watchdog);
    }
    await new Promise((wake) => setTimeout(wake, Math.min(200 * 2 ** failures, LONGEST_RETRY_MS)));
  }
}

async function* messages(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const blocks = (rest + chunk.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      yield Object.fromEntries(block.split("\n").map((line) => line.split(/: ?(.*)/s, 2)));
    }
  }
}
