// The solver worker for a server that runs from its TypeScript sources: a worker thread inherits no loader.
import { register } from 'tsx/esm/api';

register();
export const { solve, compile, rasterise } = await import('../src/workers/worker.ts');
