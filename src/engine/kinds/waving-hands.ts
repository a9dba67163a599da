import { wavingHands as rules } from '../../games/waving-hands/index.ts';
import type { Submission } from '../../games/waving-hands/submission.ts';
import { resultOf } from '../../games/waving-hands/view.ts';
import type { Result, View } from '../../games/waving-hands/view-schema.ts';
import type { Kind } from '../kind.ts';

export const wavingHands: Kind<object, Submission, View, Result> = { ...rules, result: resultOf };
