let tasks: (() => unknown)[] = [];

function runTasks(): void {
  const due = tasks;
  tasks = [];
  for (const task of due) task();
}

/** As `setImmediate`, but a turn's tasks share one, so that like work runs together. A task must not throw. */
export function afterThisTurn(task: () => unknown): void {
  if (tasks.push(task) === 1) setImmediate(runTasks);
}
