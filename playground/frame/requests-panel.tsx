import type { ComponentChildren, VNode } from 'preact';
import { CopyButton } from './copy.tsx';
import { BASE_URL } from './memory.ts';
import { words } from './messages/index.ts';
import { player } from './player.ts';
import { curlOf, inShell, requestLog, type Sent } from './request-log.ts';
import { useStore } from './store.ts';
import { classes } from './widgets.tsx';

/** The token is not on the screen, but whatever is copied has it, so that it runs. */
function Command({ title, curl, children }: { title: string; curl: string; children?: ComponentChildren }): VNode {
  const token = curl.includes('$TOKEN') && player.value?.token;
  const runnable = token ? `TOKEN=${inShell(token)}\n${curl}` : curl;
  const copySelected = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', runnable);
    event.preventDefault();
  };
  return (
    <li>
      <div>
        <b>{title}</b>
        {children}
        <CopyButton text={runnable} />
      </div>
      <pre onCopy={copySelected}>{curl}</pre>
    </li>
  );
}

function Outcome({ outcome }: Pick<Sent, 'outcome'>): VNode {
  const isBad = outcome === 'failed' || Number(outcome) >= 400;
  return (
    <span class={classes(isBad && 'bad')}>{typeof outcome === 'number' ? outcome : words().requests[outcome]}</span>
  );
}

function asText({ kind, id }: { kind: string; id: string }): string {
  const headers = { accept: 'text/plain', ...(player.value && { authorization: 'Bearer' }) };
  return curlOf(new Request(`${BASE_URL}/v1/${kind}/games/${id}`, { headers }));
}

export function RequestsPanel({ game }: { game?: { kind: string; id: string } | undefined }): VNode {
  const log = useStore(requestLog);
  const said = words().requests;
  return (
    <section class="panel requests" aria-label={said.label}>
      <h2>
        {said.title} <a href={`${BASE_URL}/docs`}>API</a>
      </h2>
      <p class="quiet">
        {said.about} {player.value && said.withToken}
      </p>
      <ol>
        {game && <Command title={said.terminal} curl={asText(game)} />}
        {log.map(({ number, title, curl, outcome }) => (
          <Command key={number} title={title} curl={curl}>
            <Outcome outcome={outcome} />
          </Command>
        ))}
      </ol>
    </section>
  );
}
