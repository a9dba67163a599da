import type { Caller } from '../../accounts/caller.ts';
import type { Rules } from '../../games/rules.ts';
import { sampleMove } from '../../play/moves.ts';
import type { Language } from '../../text/languages.ts';
import type { WireGame } from './game.ts';

const inShell = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

function credentialsOf({ player, hasKey }: Caller): string {
  if (!hasKey) return player === null ? '' : ' -H "authorization: Bearer $TOKEN"';
  return ` -H "authorization: Bearer $KEY"${player === null ? '' : ` -H 'x-player: ${player.id}'`}`;
}

/** The options with which curl asks for text in this language. */
export function textHeaders(language: Language): string {
  return `-H 'accept: text/plain'${language === 'en' ? '' : ` -H ${inShell(`accept-language: ${language}`)}`}`;
}

/** What a person with curl would send next. */
export function nextCommand(rules: Rules, game: WireGame, caller: Caller, baseUrl: string, language: Language): string {
  const headers = `${credentialsOf(caller)} ${textHeaders(language)}`;
  const curl = (path: string, data?: string): string => {
    const url = `${baseUrl}/v1/${rules.name}/${path}`;
    const body = data === undefined ? '' : ` -d ${inShell(data)}`;
    return `curl ${/^[\w:/.-]+$/.test(url) ? url : inShell(url)}${headers}${body}`;
  };
  const { id, you, status, code, step } = game;
  if (game.finishedAt !== null)
    return rules.analysis
      ? `See how it was played: ${curl(`games/${id}/analysis`)}`
      : `Play again: ${curl('games', '{}')}`;

  if (you !== null && game.waitingOn.includes(you)) {
    if (status === 'waiting') return `Accept: ${curl(`games/${id}/join`, '{}')}`;
    return `Next: ${curl(`games/${id}/moves`, sampleMove(rules, game.state, language))}`;
  }
  const wait = `Wait: ${curl(`games/${id}?after=${step}&wait=60`)}`;
  return status === 'waiting' && code !== null
    ? `Another player joins by posting {"code":"${code}"} to /v1/${rules.name}/join\n${wait}`
    : wait;
}
