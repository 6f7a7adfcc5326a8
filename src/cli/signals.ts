// Keeps an interrupt from leaving a temporary file behind.

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lets signals and messages in. Node polls for them between two immediates, but not always before the first. */
export const pollEvents = (): Promise<void> => new Promise((resolve) => setImmediate(() => setImmediate(resolve)));

/** Puts off a signal to end the process until `work` is over, so that no temporary file is left. */
export async function holdingSignals<T>(work: () => T | Promise<T>, onSignal?: () => void): Promise<T> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
    onSignal?.();
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    return await work();
  } finally {
    await pollEvents();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}
