// Builds dist/ unless the tools are gone, as they are once a buildpack has pruned the dev dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';

const has = (path) => existsSync(new URL(`../${path}`, import.meta.url));

function isInstalled(name) {
  try {
    return Boolean(createRequire(import.meta.url).resolve(name));
  } catch {
    return false;
  }
}

if (has('src') && ['typescript', 'esbuild'].every(isInstalled)) {
  process.exitCode = spawnSync('npm run --silent build', { shell: true, stdio: 'inherit' }).status ?? 1;
} else if (!has('dist/cli.js')) {
  console.error('dist/ is not built, and building needs the dev dependencies. Run "npm install --include=dev".');
  process.exitCode = 1;
}
