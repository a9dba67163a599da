import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from './dialog.tsx';
import { words } from './messages/index.ts';
import { Store, useStore } from './store.ts';
import { Button } from './widgets.tsx';

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
  /** Shown under the text. */
  readonly more?: ComponentChildren;
}

const asked = new Store<(Question & { answer(isYes: boolean): void }) | null>(null);

/** Asks before something is discarded or ended. The focus starts on Cancel, so a second Enter does no harm. */
export function ask(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      asked.set(null);
      resolve(isYes);
    };
    asked.set({ ...question, answer });
  });
}

export const withdrawQuestion = (): void => asked.value?.answer(false);

export function QuestionDialog(): VNode | null {
  const question = useStore(asked);
  if (question === null) return null;
  return (
    <Dialog title={question.title} close={withdrawQuestion}>
      <p>{question.text}</p>
      {question.more}
      <div class="row end">
        <Button autofocus action={withdrawQuestion}>
          {words().cancel}
        </Button>
        <Button class="primary" action={() => question.answer(true)}>
          {question.yes}
        </Button>
      </div>
    </Dialog>
  );
}
