// The worker for a server that runs from its TypeScript sources: a worker thread inherits no loader.
import { register } from 'tsx/esm/api';

// TEST_BUILD says that the build is fresh. It loads in a third of the time.
const built = process.env.TEST_BUILD ? await import('../dist/workers/worker.js') : undefined;
register();
export const { solve, compile, rasterise } = built ?? (await import('../src/workers/worker.ts'));
