// Writes the committed OpenAPI document and the client's types. A test fails when either is out of date.
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './generated-files.ts';

for (const [path, content] of await generatedFiles()) writeFileSync(path, content);
