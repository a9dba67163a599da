import type { ComponentChildren, VNode } from 'preact';
import { go } from '../frame/address.ts';
import { words } from '../frame/messages/index.ts';
import { variantName } from '../frame/names.ts';
import type { Kind } from '../frame/types.ts';
import { Select } from '../frame/widgets.tsx';

interface Props {
  readonly kinds: readonly Kind[];
  readonly kind: Kind;
  readonly variants: readonly string[];
  readonly variant: string;
  readonly children?: ComponentChildren;
  linkTo(kind: string, variant?: string): string;
}

/** Chooses the kind and the variant that a page is about. Both are in its address. */
export function ScopePicker({ kinds, kind, variants, variant, children, linkTo }: Props): VNode {
  const { names } = words();
  const offered = [...new Set([...variants, variant])];
  return (
    <div class="row pair scope">
      <Select
        label={names.kind}
        choices={kinds.map(({ name, title }) => [name, title] as const)}
        chosen={kind.name}
        choose={(name) => go(linkTo(name))}
      />
      {offered.length > 1 && (
        <Select
          label={names.variant}
          choices={offered.map((name) => [name, variantName(name)] as const)}
          chosen={variant}
          choose={(name) => go(linkTo(kind.name, name))}
        />
      )}
      {children}
    </div>
  );
}
