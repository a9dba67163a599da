// The commands that Discord lists, in each language.
import {
  type APIApplicationCommandOption,
  PermissionFlagsBits,
  type RESTPutAPIApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import type { CommandName } from '../chat-bot/commands.ts';
import { PERIODS } from '../chat-bot/figures.ts';
import { DAILY_NAMES, GAME_NAMES } from '../chat-bot/games.ts';
import { WORDS, type Words } from '../chat-bot/words/index.ts';

export const MODERATOR = PermissionFlagsBits.ManageMessages;

function described(pick: (words: Words) => string): {
  description: string;
  description_localizations: Record<string, string>;
} {
  const { en, es, vi } = WORDS;
  return { description: pick(en), description_localizations: { 'es-ES': pick(es), 'es-419': pick(es), vi: pick(vi) } };
}

function choice(name: 'game' | 'period', values: readonly string[]): APIApplicationCommandOption {
  return {
    type: Type.String,
    name,
    ...described(({ options }) => options[name]),
    choices: values.map((value) => ({ name: value, value })),
  };
}

function member(required: boolean): APIApplicationCommandOption {
  return { type: Type.User, name: 'member', required, ...described(({ options }) => options.member) };
}

const move: APIApplicationCommandOption = {
  type: Type.String,
  name: 'move',
  required: true,
  ...described(({ options }) => options.move),
};

const OPTIONS: Record<CommandName, APIApplicationCommandOption[]> = {
  help: [],
  daily: [choice('game', DAILY_NAMES)],
  play: [choice('game', GAME_NAMES)],
  duel: [member(false)],
  guess: [move],
  cast: [move],
  move: [move],
  board: [],
  hint: [],
  resign: [],
  accept: [],
  decline: [],
  rematch: [],
  today: [choice('game', DAILY_NAMES)],
  top: [choice('game', GAME_NAMES), choice('period', PERIODS)],
  stats: [choice('game', GAME_NAMES)],
  profile: [member(false)],
  versus: [member(true)],
  void: [member(true), choice('game', DAILY_NAMES)],
};

// `Object.keys` forgets the keys' type.
export const SLASH_COMMANDS: RESTPutAPIApplicationCommandsJSONBody = (Object.keys(OPTIONS) as CommandName[]).map(
  (name) => ({
    name,
    ...described(({ commands }) => commands[name]),
    options: OPTIONS[name],
    default_member_permissions: name === 'void' ? String(MODERATOR) : null,
  }),
);
