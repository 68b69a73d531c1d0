// Requests to Sagitta.

const POLL_MILLIS = 1000;

/** Returns the response, or throws an Error whose message is for the user. */
export async function get(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("Sagitta does not answer.");
  });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

export async function getJson(path) {
  const PATIENCE_MILLIS = 15_000;
  return (await get(path, { signal: AbortSignal.timeout(PATIENCE_MILLIS) })).json();
}

/** Repeats a step about once a second. A hidden page rests, since it gets no animation frames. */
export async function poll(step, onError) {
  for (;;) {
    await step().catch(onError);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
    await new Promise(requestAnimationFrame);
  }
}
