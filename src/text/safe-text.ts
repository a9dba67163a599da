// Controls, line breaks and the marks that reverse the direction of what follows.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
const PLAIN = /^[\w ,.-]*$/;
const MARKUP = /[@<`]/g;
const LOOKALIKES: Record<string, string> = { '@': '＠', '<': '‹', '`': 'ˋ' };

/** A user's text, made unable to steer a terminal, start a line, mention someone or close a chat's code block. */
export function safeText(text: string): string {
  if (PLAIN.test(text)) return text;
  return text.replace(UNPRINTABLE, '\ufffd').replace(MARKUP, (mark) => LOOKALIKES[mark] ?? mark);
}

/** A user's text for a message's values: safe and short. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 100)];
  return safeText(characters.length > 40 ? `${characters.slice(0, 40).join('')}…` : text);
}

/** The same in quotes. */
export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}
