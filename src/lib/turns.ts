// Tasks for the end of a turn of the event loop. They share one `setImmediate`, so that like work runs together, and
// none may throw.
type Task = () => unknown;

/** Past this, a server that is never idle does its spare tasks anyway. */
const MOST_PUT_OFF = 100;

const urgent: Task[] = [];
const spare: Task[] = [];

function runAll(tasks: Task[]): void {
  for (const task of tasks.splice(0)) task();
}

function runSpare(): void {
  if (urgent.length > 0 && spare.length < MOST_PUT_OFF) setImmediate(runSpare);
  else runAll(spare);
}

export function afterThisTurn(task: Task): void {
  if (urgent.push(task) === 1) setImmediate(runAll, urgent);
}

/** For work that nobody awaits yet: it gives way to the tasks of `afterThisTurn`. */
export function whenIdle(task: Task): void {
  if (spare.push(task) === 1) setImmediate(runSpare);
}
