import { render } from 'preact';
import { App } from './app.tsx';
import { returnFocusAfterClicks } from './frame/keys.ts';

returnFocusAfterClicks();
render(<App />, document.body.appendChild(document.createElement('div')));
