// What people are called in a duel's sentences. Notation always uses the ids.
import type { Names } from '../rules.ts';
import { wizardId } from './targets.ts';

/** Gives a wizard's name for their id, and any other id back as it is. */
export type Naming = (id: string) => string;

const VISIBLE = /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}]/u;
const LIKE_AN_ID = /\b[wm]\d/i;

/** A name that could be taken for someone else's has its id after it. */
export function naming(names: Names = []): Naming {
  const plain = names.map((name) => name?.trim().toLowerCase());
  const byId = new Map(
    names.map((name, seat) => {
      const id = wizardId(seat);
      if (name === null || !VISIBLE.test(name)) return [id, id];
      const isShared = plain.indexOf(plain[seat]) !== plain.lastIndexOf(plain[seat]);
      return [id, isShared || LIKE_AN_ID.test(name) ? `${name} (${id})` : name];
    }),
  );
  return (id) => byId.get(id) ?? id;
}

export function namingIn({ wizards }: { readonly wizards: readonly { readonly name: string | null }[] }): Naming {
  return naming(wizards.map(({ name }) => name));
}

/** For a sentence that has no notation in it. A new monster, such as `w1.left`, keeps its id. */
export function withNames(sentence: string, nameOf: Naming): string {
  return sentence.replace(/\bw\d\b(?!\.\w)/g, nameOf);
}
