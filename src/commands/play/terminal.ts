import { createInterface } from 'node:readline';

export interface Terminal {
  /** Whether a person is typing. */
  readonly isLive: boolean;
  /** Shows the prompt and gives the next line, or null at the end. It gives the same line until that is taken. */
  peek(prompt: string): Promise<string | null>;
  take(): void;
  /** Clears the prompt, to make way for news. What was half typed comes back with the next one. */
  interrupt(): void;
  close(): void;
}

/** Any server may be named, so none is trusted to steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\ufffd');

export const say = (text: string): void => console.log(printable(text));

export function openTerminal(): Terminal {
  const { stdin, stdout } = process;
  const isLive = Boolean(stdin.isTTY && stdout.isTTY);
  const reader = createInterface({ input: stdin, output: isLive ? stdout : undefined });
  const lines = reader[Symbol.asyncIterator]();
  let next: Promise<string | null> | undefined;
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
    if (isLive) stdout.write('\r\x1b[K');
  });

  return {
    isLive,
    peek(prompt) {
      if (isLive && isOpen) {
        reader.setPrompt(prompt);
        reader.prompt(true);
      }
      next ??= lines.next().then(({ done, value }) => {
        // Piped input is echoed, so that the output reads as a transcript.
        if (!done && !isLive) say(prompt + value);
        return done ? null : value;
      });
      return next;
    },
    take() {
      next = undefined;
    },
    interrupt() {
      if (isLive) stdout.write('\r\x1b[K');
    },
    close: () => reader.close(),
  };
}
