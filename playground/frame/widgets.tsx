import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';
import { words } from './messages/index.ts';

interface Parent {
  readonly children?: ComponentChildren;
}

export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  /** With no action it is disabled, but can still hold the focus. */
  readonly action: (() => unknown) | false | null | undefined;
  /** For a toggle. */
  readonly pressed?: boolean;
  /** Every click of a quick run counts, as on a keypad. Otherwise a double click is one click. */
  readonly repeats?: boolean;
  /** The key that does the same, shown only where there is likely to be a keyboard. */
  readonly keycap?: string;
}

export function Button({ action, pressed, repeats, keycap, children, ...attributes }: ButtonProps): VNode {
  return (
    <button
      type="button"
      aria-disabled={!action}
      aria-pressed={pressed}
      onClick={({ detail }) => action && (repeats || detail < 2) && action()}
      {...attributes}
    >
      {keycap && (
        <span class="keycap" aria-hidden="true">
          {keycap}
        </span>
      )}
      {children}
    </button>
  );
}

/** For screen readers alone. */
export const Unseen = ({ children }: Parent): VNode => <span class="unseen">{children}</span>;

export function Field({ label, children }: Parent & { label: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Checkbox({
  label,
  checked,
  change,
}: {
  label: string;
  checked: boolean;
  change(checked: boolean): void;
}): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => change(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export type Choice<Value> = readonly [value: Value, label: string];

interface SelectProps<Value> {
  readonly label: ComponentChildren;
  readonly choices: readonly Choice<Value>[];
  readonly chosen: Value;
  choose(value: Value): void;
}

export function Select<Value>({ label, choices, chosen, choose }: SelectProps<Value>): VNode {
  const chosenIndex = choices.findIndex(([value]) => value === chosen);
  return (
    <Field label={label}>
      <select
        value={chosenIndex}
        onChange={({ currentTarget }) => {
          const choice = choices[currentTarget.selectedIndex];
          // It shows `chosen` alone, since the choice may be asked about and taken back.
          currentTarget.selectedIndex = chosenIndex;
          if (choice) choose(choice[0]);
        }}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A few choices side by side. */
export function Toggles<Value>({ label, choices, chosen, choose }: SelectProps<Value> & { label: string }): VNode {
  return (
    <fieldset class="toggles" aria-label={label}>
      {choices.map(([value, text]) => (
        <Button key={text} pressed={value === chosen} action={() => choose(value)}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}

/** Large numbers with their names. One with no value is left out. */
export function Figures({
  figures,
}: {
  figures: readonly (readonly [label: string, value: ComponentChildren])[];
}): VNode {
  return (
    <dl class="figures">
      {figures.map(
        ([label, value]) =>
          value !== null &&
          value !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Bar({ value, most, class: name }: { value: number; most: number; class?: string }): VNode {
  return (
    <svg class={classes('bar', name)} aria-hidden="true">
      <rect width={`${most > 0 ? (100 * Math.max(0, value)) / most : 0}%`} height="100%" />
    </svg>
  );
}

/** A drawing on a grid of 24, in the colour of the text. */
export function Icon({ path, class: name }: { path: string; class?: string }): VNode {
  return (
    <svg class={classes('icon', name)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Fold({ title, children }: Parent & { title: ComponentChildren }): VNode {
  return (
    <details>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface TableProps {
  readonly label: string;
  readonly headings: readonly ComponentChildren[];
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** The index of the reader's own row. */
  readonly own?: number;
}

export function Table({ label, headings, rows, own }: TableProps): VNode {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, index) => (
          <tr key={index} aria-current={index === own || undefined}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The line that says how things stand, which a screen reader reads out as it changes. `won` and `lost` stand out. */
export function StatusLine({ status, children }: Parent & { status?: string }): VNode {
  return (
    <p class={classes('status', status)} role="status">
      {children}
    </p>
  );
}

/** It stays in the page while it is empty, so that a screen reader reads a hint out when it comes. */
export function HintLine({ text, children }: Parent & { text: ComponentChildren }): VNode {
  return (
    <div aria-live="polite">
      {text && (
        <p class="hint">
          <b>{words().game.hint}</b> {text} {children}
        </p>
      )}
    </div>
  );
}

export const Loading = (): VNode => <p class="quiet loading">{words().network.loading}</p>;
