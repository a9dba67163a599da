/** Runs a job now, and again `ms` after each run ends. The function that it gives stops it and waits for it. */
export function repeat(ms: number, job: () => Promise<void>, onError: (error: unknown) => void): () => Promise<void> {
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;
  let running = run();

  async function run(): Promise<void> {
    await job().catch(onError);
    if (stopped) return;
    timer = setTimeout(() => {
      running = run();
    }, ms).unref();
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
    return running;
  };
}
