import type { Weights } from './network.ts';
import rows from './weights.generated.json' with { type: 'json' };

/** Written, in thousandths, by bench/bots/scoundrel-train.ts. */
export const trained: Weights = Float32Array.from(rows.flat(), (thousandths) => thousandths / 1000);
