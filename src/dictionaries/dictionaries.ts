import { and, count, desc, eq, getTableColumns, isNull, lt, or, type SQL } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../accounts/caller.ts';
import type { Orm } from '../db/orm.ts';
import { dictionaries } from '../db/schema.ts';
import type { Dictionary } from '../games/dictionary.ts';
import { randomId } from '../lib/ids.ts';
import { itemAt, sum } from '../lib/lists.ts';
import { makeCursor, type Page, type PageRequest, pageOf, serialAfter } from '../lib/paging.ts';
import { badField, Problem } from '../lib/problem.ts';
import { quoted } from '../text/safe-text.ts';
import { builtInDictionary, editionOf } from './built-in.ts';
import type { Compiled } from './compile.ts';

const { shelves: _shelves, ...LABEL } = getTableColumns(dictionaries);
/** A dictionary without its words. */
export type Label = Omit<typeof dictionaries.$inferSelect, 'shelves'>;

const CACHED_LETTERS = 32_000_000;
const MOST_FOR_AN_OWNER = 100;

export class Dictionaries {
  readonly #orm: Orm;
  /** A dictionary never changes, so a copy is never stale. */
  readonly #cache: LRUCache<string, Dictionary>;

  constructor(orm: Orm) {
    this.#orm = orm;
    this.#cache = new LRUCache({
      maxSize: CACHED_LETTERS,
      sizeCalculation: ({ shelves }) =>
        1000 +
        sum(
          Object.values(shelves).map(
            ({ words, answers, spellings }) => words.length + (answers?.length ?? 0) + (spellings?.length ?? 0),
          ),
        ),
      ignoreFetchAbort: true,
      async fetchMethod(id) {
        const { summary, shelves } = itemAt(await orm.select().from(dictionaries).where(eq(dictionaries.id, id)), 0);
        return { id, alphabet: summary.alphabet, orthography: summary.orthography, shelves };
      },
    });
  }

  /** The dictionary that a game has pinned, retired or not. */
  async pinned(id: string): Promise<Dictionary> {
    return builtInDictionary(id) ?? this.#cache.forceFetch(id);
  }

  /** The dictionary that a request names. Within an app, whoever knows its id may use it. */
  async named(caller: Caller, name: string | null): Promise<Dictionary | null> {
    if (name === null) return null;
    const edition = editionOf(name);
    if (edition !== undefined) return this.pinned(edition);
    const label = await this.#label(caller, name);
    if (label === undefined) {
      throw badField(
        'dictionary',
        `There is no dictionary ${quoted(name)}. Use "english", "spanish", "french", or the id of one that you added.`,
      );
    }
    if (label.retired) throw badField('dictionary', 'That dictionary has been retired.');
    return this.pinned(label.id);
  }

  async add(
    caller: Caller,
    fallbackName: string,
    compile: () => Promise<Compiled>,
    at: Date,
  ): Promise<Label & Pick<Compiled, 'skipped' | 'warnings'>> {
    const owner = caller.player?.number ?? null;
    const owned = and(inUse(caller), owner === null ? isNull(dictionaries.owner) : eq(dictionaries.owner, owner));
    if (
      itemAt(await this.#orm.select({ held: count() }).from(dictionaries).where(owned), 0).held >= MOST_FOR_AN_OWNER
    ) {
      throw new Problem('forbidden', `You have ${MOST_FOR_AN_OWNER} dictionaries. Retire one first.`);
    }
    const { name = fallbackName, summary, shelves, skipped, warnings } = await compile();
    const rows = await this.#orm
      .insert(dictionaries)
      .values({ id: randomId(), appId: caller.app.id, owner, name, summary, shelves, retired: false, createdAt: at })
      .returning(LABEL);
    return { ...itemAt(rows, 0), skipped, warnings };
  }

  async find(caller: Caller, id: string): Promise<Label> {
    const label = await this.#label(caller, id);
    if (label === undefined) throw new Problem('not-found', 'There is no such dictionary.');
    return label;
  }

  /** Newest first. An app sees all of its dictionaries; a player their own and the app's. */
  async list(caller: Caller, page: PageRequest): Promise<Page<Label>> {
    const before = serialAfter('dictionaries', page) ?? Number.MAX_SAFE_INTEGER;
    const { player } = caller;
    const theirs = player === null ? undefined : or(isNull(dictionaries.owner), eq(dictionaries.owner, player.number));
    const rows = await this.#orm
      .select(LABEL)
      .from(dictionaries)
      .where(and(inUse(caller), theirs, lt(dictionaries.number, before)))
      .orderBy(desc(dictionaries.number))
      .limit(page.limit + 1);
    return pageOf(rows, page.limit, ({ number }) => makeCursor('dictionaries', [number]));
  }

  /** New games can no longer use it. Games that have it go on. */
  async retire(caller: Caller, id: string): Promise<void> {
    const { owner } = await this.find(caller, id);
    const { player, hasKey } = caller;
    if (player === null ? !hasKey : owner !== player.number)
      throw new Problem('forbidden', 'Only its owner or its app can retire a dictionary.');
    await this.#orm.update(dictionaries).set({ retired: true }).where(eq(dictionaries.id, id));
  }

  async #label({ app }: Caller, id: string): Promise<Label | undefined> {
    const [label] = await this.#orm
      .select(LABEL)
      .from(dictionaries)
      .where(and(eq(dictionaries.id, id), eq(dictionaries.appId, app.id)));
    return label;
  }
}

function inUse({ app }: Caller): SQL | undefined {
  return and(eq(dictionaries.appId, app.id), eq(dictionaries.retired, false));
}
