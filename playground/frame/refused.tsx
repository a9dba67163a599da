import type { VNode } from 'preact';
import { signOut, TokenForm } from './account.tsx';
import { words } from './messages/index.ts';
import { player } from './player.ts';
import { isRefusal, sentenceOf } from './request.ts';
import { Button } from './widgets.tsx';

/** In place of something that the server would not give. */
export function Refused({ error, retry }: { error: unknown; retry(): void }): VNode {
  const { account, network } = words();
  const me = player.value;
  if (!isRefusal(error, 'unauthorized')) {
    return (
      <div class="stack">
        <p role="alert">{sentenceOf(error)}</p>
        <div class="row">
          <Button action={retry}>{network.retry}</Button>
        </div>
      </div>
    );
  }
  return (
    <div class="stack">
      <h2>{me ? account.tokenRefused : account.tokenNeeded}</h2>
      <p role="alert">{sentenceOf(error)}</p>
      <p class="quiet">{account.whoMakesTokens}</p>
      <TokenForm />
      {me && (
        <div class="row">
          <Button action={() => signOut(me)}>{account.signOut}</Button>
        </div>
      )}
    </div>
  );
}
