// Runs each page's `sh` blocks that call curl, in order, in one shell, against a fresh server. It checks each status, and
// the output that the page shows: a `text` or `json` block that follows, or a comment such as "# 409, prints stale-step".
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { findProgram } from './support/programs.ts';
import { useServer } from './support/server.ts';
import { scratchFolder } from './support/storage.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CURL = /(?<=^|[\s(|;&])curl(?=\s)/g;
const isSkipped = !process.env.REQUIRE_TOOLS && !['bash', 'curl', 'jq'].every((name) => findProgram([name]));

/** The page with all else blanked, so that bash counts lines as the page does. */
function commandsOf(page: string): string[] {
  const parts = page.split(/(?<=^```sh\n)([\s\S]*?)(?=^```$)/m);
  const kept = parts.map((part, index) => (index % 2 === 1 && part.match(CURL) ? part : part.replace(/.+/g, '')));
  return kept.join('').split('\n');
}

const GOES_ON = /(\\|\||&&)$/;

/** The first line of the command that ends at `index`. */
const startOf = (lines: string[], index: number): number =>
  GOES_ON.test(lines[index - 1]) ? startOf(lines, index - 1) : index;

/** The error status that a comment promises, on the last line of the command that begins at `index`. */
function promisedAt(lines: string[], index: number): string | undefined {
  if (GOES_ON.test(lines[index])) return promisedAt(lines, index + 1);
  return /\s# ([45]\d\d)\b/.exec(lines[index])?.[1];
}

const PRINTS = /\s# (?:[45]\d\d, )?prints (.+)$/;
const MARK = '\x1e';

/** What the page says is printed, each with the line after which it must have been. `…` stands for anything. */
function outputsOf(page: string, lines: string[]): { after: number; isLine: boolean; pattern: RegExp }[] {
  const patternOf = (shown: string, space: string): string =>
    shown
      .trim()
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replace(/\s*…\s*/g, '[^]*?')
      .replace(/\s+/g, (gap) => space || gap.replaceAll('\n', ' *\\n'));
  const comments = lines.flatMap((line, after) => {
    const shown = PRINTS.exec(line)?.[1];
    return shown === undefined ? [] : { after, isLine: true, pattern: new RegExp(`^${patternOf(shown, '')}\\n?$`) };
  });
  const blocks = [...page.matchAll(/^```(text|json)\n(.*?)^```$/gms)].flatMap(({ 1: type, 2: shown, index }) => {
    const before = page.slice(0, index).split('\n');
    const after = lines.slice(0, before.length).findLastIndex((line) => line !== '');
    // A block under a later heading is not that command's output.
    if (after < 0 || before.slice(after + 1).some((line) => /^#+ /.test(line))) return [];
    return { after, isLine: false, pattern: new RegExp(patternOf(shown, type === 'json' ? '\\s*' : '')) };
  });
  return [...comments, ...blocks];
}

// Whatever host a page names, curl reaches only the test's server. Its 28 is the --max-time that ends a stream.
const prelude = (host: string) =>
  [
    'set -euo pipefail',
    `trap 'echo "line $LINENO failed" >&2' ERR`,
    'curl_at() { local line=$1 head; shift; head=$(mktemp)',
    `  curl --connect-to ::${host} -D "$head" "$@" || [[ $? == 28 ]] || return`,
    `  echo "$line $(grep ^HTTP/ "$head" | tail -1 | cut -d' ' -f2)" >>"$TMPDIR/statuses"`,
    '}',
    'touch statuses; ',
  ].join('; ');

/** What went wrong, line by line. */
async function faultsOf(page: string, url: string): Promise<string[]> {
  const { host } = new URL(url);
  const lines = commandsOf(page);
  const outputs = outputsOf(page, lines);
  const marked = (line: string, index: number) =>
    outputs.some(({ after }) => after === index)
      ? `${line.replace(/\s+# .*$/, '')}; printf '${MARK}${index}${MARK}'`
      : line;
  // A comment gives the whole output of its own command, so that command's start is marked too.
  const starts = outputs.filter(({ isLine }) => isLine).map(({ after }) => startOf(lines, after));
  const script = lines
    .map(marked)
    .map((line, index) => (starts.includes(index) ? `printf '${MARK}0${MARK}'; ${line}` : line))
    .map((line, index) => line.replace(CURL, `curl_at ${index}`).replace(/(localhost|127\.0\.0\.1):3000/g, host))
    .join('\n');
  const folder = scratchFolder();
  try {
    const options = { cwd: folder.path, env: { PATH: process.env.PATH, TMPDIR: folder.path }, timeout: 100_000 };
    const running = promisify(execFile)('bash', ['--norc', '-c', prelude(host) + script], {
      ...options,
      maxBuffer: 2 ** 26,
    });
    running.child.stdin.end();
    const failure = await running.then(
      ({ stdout }) =>
        outputs.flatMap(({ after, isLine, pattern }) => {
          const pieces = stdout.split(`${MARK}${after}${MARK}`)[0].split(new RegExp(`${MARK}\\d+${MARK}`));
          const printed = isLine ? pieces.at(-1) : pieces.join('');
          return pattern.test(printed) ? [] : `line ${after + 1} printed something else: ${printed.slice(-1500)}`;
        }),
      ({ stderr }) => [`The shell stopped: ${stderr.trim()}`],
    );
    const statuses = [...readFileSync(join(folder.path, 'statuses'), 'utf8').matchAll(/^(\d+) (.*)$/gm)];
    const wrong = statuses.flatMap(([, index, status]) => {
      const promised = promisedAt(lines, Number(index));
      const isRight = promised === undefined ? /^[23]/.test(status) : status === promised;
      return isRight ? [] : `line ${Number(index) + 1} gave ${status || 'no reply'}`;
    });
    return [...wrong, ...failure, ...(statuses.length === 0 ? ['No request was made.'] : [])];
  } finally {
    folder.remove();
  }
}

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith('.md') && existsSync(join(ROOT, name)))
  .map((name) => ({ name, page: readFileSync(join(ROOT, name), 'utf8') }))
  .filter(({ page }) => commandsOf(page).some((line) => line !== ''));

describe.skipIf(isSkipped)('the manual (needs bash, curl and jq)', () => {
  describe.each(pages)('$name', ({ page }) => {
    const server = useServer({ RATE_LIMITS: 'on' });

    test('its examples work', async () => {
      expect(await faultsOf(page, server.running.url)).toEqual([]);
    });
  });

  describe('the check itself', () => {
    const server = useServer();
    const faultsIn = (...lines: string[]) =>
      faultsOf(['Prose.', '```sh', ...lines, '```'].join('\n'), server.running.url);
    const NOWHERE = 'curl -s localhost:3000/v1/nowhere';

    test('an error status is a fault unless it is promised, and so is a broken promise', async () => {
      expect(await faultsIn(`ID=$(${NOWHERE} | jq -r .id)`)).toEqual(['line 3 gave 404']);
      expect(await faultsIn(`${NOWHERE} \\`, '  -X POST  # 404 not-found')).toEqual([]);
      expect(await faultsIn('curl -s localhost:3000/healthz  # 404')).toEqual(['line 3 gave 200']);
    });

    test('so is a command that fails', async () => {
      expect(await faultsIn('curl -s localhost:3000/healthz', 'false')).toEqual(['The shell stopped: line 4 failed']);
    });

    test('so is output other than the page shows', async () => {
      const HEALTH = 'curl -s localhost:3000/healthz';
      const wrong = [expect.stringContaining('line 3 printed something else')];
      expect(await faultsIn(`${HEALTH} | jq -r .status  # prints ok`)).toEqual([]);
      expect(await faultsIn(`${HEALTH} | jq -r .status  # prints o`)).toEqual(wrong);
      expect(await faultsIn(HEALTH, `${HEALTH} |`, '  jq -r .status  # prints ok')).toEqual([]);
      expect(await faultsIn(`${HEALTH} | jq -r '"so", .status'  # prints ok`)).toEqual(wrong);
      expect(await faultsIn(`${NOWHERE} | jq -r .code  # 404, prints not-found`)).toEqual([]);
      expect(await faultsIn(`${NOWHERE} | jq -r .code  # 404, prints found`)).toEqual(wrong);
      expect(await faultsIn(HEALTH, '```', '```json', '{ "status": "…" }')).toEqual([]);
      expect(await faultsIn(HEALTH, '```', '```text', 'unwell')).toEqual(wrong);
    });

    test('other blocks are not run', async () => {
      expect(await faultsIn('false', '```', '```console', NOWHERE)).toEqual(['No request was made.']);
    });
  });
});
