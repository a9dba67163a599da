import type { ComponentChildren, VNode } from 'preact';
import { words } from './messages/index.ts';
import { Refused } from './refused.tsx';
import type { Loaded } from './use-load.ts';
import { Button, classes, Loading } from './widgets.tsx';

interface Props<Data> {
  readonly of: Loaded<Data> & { more?: (() => void) | false; hasMore?: boolean };
  children(data: Data): ComponentChildren;
}

/** Something that is loaded: a wait, a refusal, or its content, with a button for a list's next page. */
export function Shown<Data>({ of: { data, error, fresh, reload, more, hasMore }, children }: Props<Data>): VNode {
  if (error) return <Refused error={error} retry={reload} />;
  if (data === undefined) return <Loading />;
  return (
    <div class={classes('stack', !fresh && 'stale')}>
      {children(data)}
      {hasMore && (
        <div class="row">
          <Button action={more}>{words().more}</Button>
        </div>
      )}
    </div>
  );
}
