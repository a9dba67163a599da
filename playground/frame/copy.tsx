import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { words } from './messages/index.ts';
import { Button, Field } from './widgets.tsx';

const COPIED_MS = 2000;

/** A page served over plain HTTP has no `navigator.clipboard`, but may still answer a copy command. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('copy', fill, { capture: true });
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', fill, { capture: true });
  return isCopied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Where the browser allows no copying at all, it shows the text to be selected. */
export function CopyButton({
  text,
  label,
  class: name = 'small',
}: {
  text: string;
  label?: string;
  class?: string;
}): VNode {
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);
  useEffect(() => {
    const timer = outcome === 'copied' ? setTimeout(() => setOutcome(null), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);
  const { copy: said } = words();
  return (
    <>
      <Button class={name} action={async () => setOutcome((await copy(text)) ? 'copied' : 'refused')}>
        {outcome === 'copied' ? said.done : (label ?? said.copy)}
      </Button>
      {outcome === 'refused' && (
        <Dialog title={said.byHand} close={() => setOutcome(null)}>
          <textarea
            readOnly
            rows={8}
            aria-label={said.byHand}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}

export function CopyField({ label, text }: { label: string; text: string }): VNode {
  return (
    <div class="row">
      <Field label={label}>
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <CopyButton text={text} class="" />
    </div>
  );
}
