// Finds each toolchain on this machine, or else installs it in TOOLS. Nothing is installed anywhere else.
import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../support/programs.ts';
import { run } from './shell.ts';

export const HERE = dirname(fileURLToPath(import.meta.url));
export const TOOLS = resolve(process.env.CLIENT_TOOLS ?? join(HERE, '../../.umpire-clients'));

/** Each has a `probe`: arguments with which a version that will do prints a `match`. */
const PROGRAMS = {
  dotnet: {
    packages: ['dotnet-sdk=9', 'dotnet-aspnetcore=9'],
    folder: 'lib/dotnet',
    probe: ['--info'],
    match: /^\s+(8|9|10)\.\d+\.\d+ \[.*sdk\]$.*AspNetCore\.App \1\./ms,
  },
  javac: { packages: ['openjdk=17'], folder: 'bin', probe: ['-version'], match: /javac (1[7-9]|[2-9]\d)/ },
  go: { packages: ['go-nocgo'], folder: 'bin', probe: ['version'], match: /go1\.(1[89]|[2-9]\d)/ },
  python3: {
    packages: ['python=3.12', 'python-dateutil'],
    folder: 'bin',
    probe: ['-c', 'import dateutil, sys; print(sys.version_info >= (3, 10))'],
    match: /True/,
  },
};

export async function programNamed(name: keyof typeof PROGRAMS): Promise<string> {
  const { packages, folder, probe, match } = PROGRAMS[name];
  const prefix = join(TOOLS, name);
  const installed = join(prefix, folder, name);
  for (const path of [findProgram([name]), installed]) {
    if (path !== undefined && match.test(await run(TOOLS, path, probe).catch(() => ''))) return path;
  }
  const micromamba = findProgram(['micromamba']);
  if (micromamba === undefined) {
    throw new Error(`Put ${name} on the PATH (${packages.join(', ')}), or micromamba, which can install it.`);
  }
  console.log(`Installing ${packages.join(' and ')} from conda-forge...`);
  await run(TOOLS, micromamba, ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  return installed;
}

/** The folder of a program's own files, past any link to it. */
export const homeOf = (program: string): string => dirname(realpathSync(program));

export async function installGenerators(): Promise<void> {
  mkdirSync(TOOLS, { recursive: true });
  copyFileSync(join(HERE, 'package.json'), join(TOOLS, 'package.json'));
  await run(TOOLS, 'npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--engine-strict=false']);
}

export const generatorNamed = (name: string): string => join(TOOLS, 'node_modules/.bin', name);

/** Debian's packages, each with the jars that are wanted from it. */
const JARS = {
  'libresteasy3.0-java': ['resteasy-client', 'resteasy-jaxrs'],
  'libjaxrs-api-java': ['jaxrs-api'],
  'libjaxb-api-java': ['jaxb-api'],
  'libactivation-java': ['javax.activation'],
  'libjakarta-activation-java': ['jakarta-activation'],
  'libgeronimo-annotation-1.3-spec-java': ['geronimo-annotation-1.3-spec'],
  'libjackson2-annotations-java': ['jackson-annotations'],
  'libjackson2-core-java': ['jackson-core'],
  'libjackson2-databind-java': ['jackson-databind'],
  'libjackson2-jaxrs-providers-java': ['jackson-jaxrs-base', 'jackson-jaxrs-json-provider'],
  'libjackson2-module-jaxb-annotations-java': ['jackson-module-jaxb-annotations'],
  'libswagger-core-java': ['swagger-annotations'],
  'libjboss-logging-java': ['jboss-logging'],
  'libhttpclient-java': ['httpclient'],
  'libhttpcore-java': ['httpcore'],
  'libcommons-io-java': ['commons-io'],
  'libcommons-codec-java': ['commons-codec'],
  'libcommons-logging-java': ['commons-logging'],
};

/** The packages are unpacked and not installed, which needs no root. */
export async function javaLibraries(): Promise<string[]> {
  const folder = join(TOOLS, 'debian');
  const pathOf = (jar: string): string => join(folder, 'usr/share/java', `${jar}.jar`);
  const jars = Object.values(JARS).flat().map(pathOf);
  if (jars.every(existsSync)) return jars;
  if (findProgram(['apt-get']) === undefined) throw new Error("Java's libraries come from Debian, through apt-get.");
  console.log("Unpacking Java's libraries from Debian. If that fails, run apt-get update first.");
  mkdirSync(folder, { recursive: true });
  await run(folder, 'apt-get', ['download', ...Object.keys(JARS)]);
  for (const file of readdirSync(folder)) if (file.endsWith('.deb')) await run(folder, 'dpkg-deb', ['-x', file, '.']);
  return jars;
}
