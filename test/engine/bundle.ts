import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';

export const SOURCE = fileURLToPath(new URL('../../src/', import.meta.url));

/** Where the package's exports are in the sources. */
export const EXPORTS = {
  'umpire-games/engine': `${SOURCE}engine/index.ts`,
  'umpire-games/testing': `${SOURCE}testing/index.ts`,
  'umpire-games/words/english': `${SOURCE}engine/words/english.ts`,
};

/** For a browser, so the import of a Node built-in fails it. */
export async function bundle(contents: string, options: BuildOptions = {}) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: SOURCE, loader: 'ts' },
    alias: EXPORTS,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    logLevel: 'silent',
    ...options,
  });
  const [{ bytes, inputs }] = Object.values(metafile.outputs);
  return {
    script: outputFiles[0].text,
    bytes,
    files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  };
}
