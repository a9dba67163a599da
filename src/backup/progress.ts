import { plural } from '../text/english.ts';

/** Told of each batch of rows that has been read or written. */
export type Progress = (table: string, rows: number) => void;

const PACE_MS = 2000;

/** Says each table's name as it begins, and then its count every few seconds, in plain lines that suit a log too. */
export function progressLines(say: (line: string) => void): Progress {
  let latest = { table: '', rows: 0, saidAt: 0 };
  return (table, rows) => {
    const now = performance.now();
    if (table !== latest.table) {
      latest = { table, rows: 0, saidAt: now };
      say(`  ${table}`);
    }
    latest.rows += rows;
    if (now - latest.saidAt < PACE_MS) return;
    latest.saidAt = now;
    say(`  ${table}: ${plural(latest.rows, 'row')} so far`);
  };
}
