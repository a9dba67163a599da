// How each language's client is generated and compiled. docs/generators.md gives the same commands.
import { readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { run } from './shell.ts';
import { generatorNamed, homeOf, javaLibraries, programNamed, TOOLS } from './toolchains.ts';

/** Works in a folder with openapi.json and the language's own files, and gives the command that plays. */
type Build = (folder: string) => Promise<{ program: string; args: string[]; env?: object }>;

const quicktype = (folder: string, ...args: string[]): Promise<string> =>
  run(folder, generatorNamed('quicktype'), ['-s', 'schema', 'openapi.json#/components/schemas/', ...args]);

export const LANGUAGES: Record<string, Build> = {
  async csharp(folder) {
    const dotnet = await programNamed('dotnet');
    const env = {
      PATH: [homeOf(dotnet), process.env.PATH].join(delimiter),
      DOTNET_ROOT: homeOf(dotnet),
      DOTNET_CLI_HOME: TOOLS,
      DOTNET_CLI_TELEMETRY_OPTOUT: '1',
      DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
      DOTNET_NOLOGO: '1',
    };
    const major = Number.parseInt(await run(folder, dotnet, ['--version'], env), 10);
    const generating = [
      'openapi2csclient',
      `/runtime:Net${major}0`,
      '/input:openapi.json',
      '/output:Umpire.cs',
      '/namespace:Umpire',
      '/GenerateOptionalPropertiesAsNullable:true',
      '/GenerateOptionalParameters:true',
      '/ExcludedTypeNames:CodebreakerCode,PhraseValue',
    ];
    await run(folder, generatorNamed('nswag'), generating, env);
    const json = join(TOOLS, `node_modules/nswag/bin/binaries/Net${major}0/Newtonsoft.Json.dll`);
    const properties = [`-p:DotnetVersion=${major}.0`, `-p:NewtonsoftJson=${json}`];
    await run(folder, dotnet, ['build', '-o', 'out', '--disable-build-servers', ...properties], env);
    return { program: dotnet, args: ['out/Play.dll'], env };
  },

  async java(folder) {
    const javac = await programNamed('javac');
    const classPath = ['out', ...(await javaLibraries())].join(delimiter);
    const generating = ['-c', 'config.json', '-g', './generator.cjs', '-o', 'client', 'openapi.json'];
    await run(folder, generatorNamed('ogplus'), generating);
    const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
    await run(folder, javac, ['-encoding', 'UTF-8', '-proc:none', '-cp', classPath, '-d', 'out', ...sources]);
    return { program: join(dirname(javac), 'java'), args: ['-cp', classPath, 'Play'] };
  },

  async go(folder) {
    const go = await programNamed('go');
    await quicktype(folder, '--omit-empty', '-o', 'umpire.go');
    const env = { GOCACHE: join(TOOLS, 'go-cache'), GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };
    await run(folder, go, ['build', '-o', 'play', 'play.go', 'umpire.go'], env);
    return { program: join(folder, 'play'), args: [] };
  },

  async python(folder) {
    const python = await programNamed('python3');
    await quicktype(folder, '-o', 'umpire.py');
    return { program: python, args: ['play.py'] };
  },
};
