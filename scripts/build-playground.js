// Bundles playground/ into dist/playground. Plain JavaScript, so that `npm start` does not wait for a loader.
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const OPTIONS = {
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: ['playground/main.tsx', 'playground/main.css'],
  outdir: 'dist/playground',
  bundle: true,
  minify: true,
  format: 'esm',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  target: ['chrome123', 'firefox124', 'safari17.5'],
};

/** The same bundle in memory, for a server that runs from its sources. */
export async function bundle() {
  const { outputFiles } = await build({ ...OPTIONS, write: false });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  return { script: textOf('.js'), style: textOf('.css') };
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) await build(OPTIONS);
