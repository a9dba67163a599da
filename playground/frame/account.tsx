// Who is playing: a guest, a player who took a name here, or one who brought a token.
import type { InputHTMLAttributes, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UmpireError } from '../../src/client/index.ts';
import { ask } from './ask.tsx';
import { CopyButton, CopyField } from './copy.tsx';
import { Dialog } from './dialog.tsx';
import { words } from './messages/index.ts';
import { type Player, playAs, player } from './player.ts';
import { request, sentenceOf } from './request.ts';
import { Store, useStore } from './store.ts';
import { Button, Field, Fold } from './widgets.tsx';

const shown = new Store<{ reason: string | undefined; close(): void } | null>(null);

/** Settles when the dialog closes. */
export function showAccount(reason?: string): Promise<void> {
  return new Promise((resolve) => {
    const close = (): void => {
      shown.set(null);
      resolve();
    };
    shown.set({ reason, close });
  });
}

/** Asks a guest to take a name, and says why. False if they stay a guest. */
export async function requirePlayer(reason: string): Promise<boolean> {
  if (player.value === null) await showAccount(reason);
  return player.value !== null;
}

interface FormProps {
  readonly label: string;
  readonly submit: string;
  readonly input: InputHTMLAttributes<HTMLInputElement>;
  identify(text: string): Promise<Player>;
}

function IdentityForm({ label, submit, input, identify }: FormProps): VNode {
  const [text, setText] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    try {
      playAs(await identify(text.trim()));
      shown.value?.close();
    } catch (error) {
      // The form has one field, so its name in the request would only distract.
      setTrouble((error instanceof UmpireError && error.errors[0]?.message) || sentenceOf(error));
    }
    setBusy(false);
  }
  return (
    <form class="row" onSubmit={send}>
      <Field label={label}>
        <input required {...input} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </Field>
      <button type="submit" class="primary" aria-disabled={isBusy}>
        {submit}
      </button>
      <p class="bad whole" role="alert">
        {trouble}
      </p>
    </form>
  );
}

export function TokenForm(): VNode {
  const { account } = words();
  async function identify(pasted: string): Promise<Player> {
    // It is often copied from a command or a header.
    const token = pasted.replace(/^.*(bearer\s|token=)/i, '').replace(/[\s"']/g, '');
    const me = await request((api) => api.GET('/v1/players/{id}', { params: { path: { id: 'me' } } }), { token });
    return { id: me.id, name: me.name, token };
  }
  const input = { type: 'password', autocomplete: 'off', pattern: '[\\s!-~]+' } as const;
  return <IdentityForm label={account.token} submit={account.useToken} input={input} identify={identify} />;
}

export function SignIn({ reason }: { reason: string }): VNode {
  const { account } = words();
  const register = (name: string): Promise<Player> =>
    request((api) => api.POST('/v1/players', { body: { name } }), { token: null });
  const input = { maxLength: 100, autocomplete: 'nickname' };
  return (
    <div class="stack">
      <p>{reason}</p>
      <IdentityForm label={account.name} submit={account.takeThisName} input={input} identify={register} />
      <Fold title={account.haveToken}>
        <TokenForm />
      </Fold>
    </div>
  );
}

/** The token is the only way back in, so it is offered once more. */
export async function signOut({ token }: Player): Promise<void> {
  const { questions, account } = words();
  shown.value?.close();
  if (await ask({ ...questions.signOut, more: <CopyField label={account.yourToken} text={token} /> })) playAs(null);
}

function SignedIn({ me }: { me: Player }): VNode {
  const { account } = words();
  const [isRevealed, setRevealed] = useState(false);
  return (
    <>
      <p>{account.kept}</p>
      {isRevealed && <CopyField label={account.yourToken} text={me.token} />}
      <div class="row">
        {!isRevealed && <CopyButton text={me.token} label={account.copyToken} class="" />}
        {!isRevealed && <Button action={() => setRevealed(true)}>{account.showToken}</Button>}
        <Button action={() => signOut(me)}>{account.signOut}</Button>
      </div>
    </>
  );
}

export function AccountDialog(): VNode | null {
  const dialog = useStore(shown);
  const { account } = words();
  const me = player.value;
  if (dialog === null) return null;
  return (
    <Dialog title={me?.name ?? account.takeName} close={dialog.close}>
      {me ? <SignedIn me={me} /> : <SignIn reason={dialog.reason ?? account.why} />}
    </Dialog>
  );
}
