import type { VNode } from 'preact';
import { words } from './messages/index.ts';
import { notice } from './notice.ts';
import { awaited, retryNow, stalled } from './request.ts';
import { useStore } from './store.ts';
import { Button } from './widgets.tsx';

/** What lies over the page: the sign of waiting, a lost connection, and why an action failed. */
export function Alerts(): VNode {
  const [isWaiting, isStalled, trouble] = [useStore(awaited) > 0, useStore(stalled) > 0, useStore(notice)];
  const { network, close } = words();
  return (
    <>
      <div class="progress" data-waiting={isWaiting} />
      <div class="alerts" role="alert">
        {isStalled && (
          <p class="stalled">
            {network.stalled} <Button action={retryNow}>{network.retryNow}</Button>
          </p>
        )}
        {trouble && (
          <p>
            {trouble}
            <Button aria-label={close} action={() => notice.set(null)}>
              ×
            </Button>
          </p>
        )}
      </div>
    </>
  );
}
