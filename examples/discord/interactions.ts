// Answers Discord's HTTP interactions: slash commands, buttons, and the form that a button opens.
import {
  type APIChatInputApplicationCommandInteraction,
  type APIInteractionResponse,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIPingInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ComponentType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
  TextInputStyle,
} from 'discord-api-types/v10';
import { verifyKey } from 'discord-interactions';
import type { Handler } from 'hono';
import type { ClientOptions } from 'umpire-games/client';
import { answerer } from '../chat-bot/answerer.ts';
import type { Member, Message } from '../chat-bot/chat.ts';
import { isPublic } from '../chat-bot/commands.ts';
import { recentIds } from '../chat-bot/recent.ts';
import { languageOf, WORDS } from '../chat-bot/words/index.ts';
import { ASKS, messagesOf } from './messages.ts';
import type { Rest } from './rest.ts';
import { MODERATOR } from './slash-commands.ts';

type Interaction =
  APIChatInputApplicationCommandInteraction | APIMessageComponentInteraction | APIModalSubmitInteraction;

const memberOf = (user: APIUser): Member => ({ id: user.id, name: user.global_name ?? user.username });

function commandOf(interaction: Interaction): Pick<Message, 'text' | 'mentioned'> {
  if (interaction.type === InteractionType.MessageComponent)
    return { text: interaction.data.custom_id, mentioned: null };
  if (interaction.type === InteractionType.ModalSubmit) {
    const [field] = interaction.data.components;
    const typed = field?.type === ComponentType.Label && 'value' in field.component ? field.component.value : '';
    return { text: `${interaction.data.custom_id} ${typed}`, mentioned: null };
  }
  const { name, options = [], resolved } = interaction.data;
  const typed = options.flatMap((option) => (option.type === ApplicationCommandOptionType.String ? option.value : []));
  const [user] = Object.values(resolved?.users ?? {});
  // Another bot can never answer a challenge. Naming it is left as text, which the core refuses.
  if (user?.bot) return { text: `/${name} ${user.username}`, mentioned: null };
  return { text: [`/${name}`, ...typed].join(' '), mentioned: user === undefined ? null : memberOf(user) };
}

function messageOf(interaction: Interaction, user: APIUser, rest: Rest): Message {
  const { id, guild_id: group, channel, member, locale } = interaction;
  // An interaction holds only the server's id.
  const name = async (): Promise<string> => JSON.parse(await rest('GET', Routes.guild(group ?? ''))).name;
  return {
    id,
    place: group !== undefined && channel !== undefined ? { group, channel: channel.id, name } : null,
    author: memberOf(user),
    language: locale,
    ...commandOf(interaction),
    isModerator: async () => (BigInt(member?.permissions ?? 0) & MODERATOR) !== 0n,
  };
}

function formOf({ text, language }: Message): APIInteractionResponse {
  const label = WORDS[languageOf(language)].options.move;
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'move',
    style: TextInputStyle.Short,
    max_length: 200,
  } as const;
  return {
    type: InteractionResponseType.Modal,
    data: {
      custom_id: text.slice(ASKS.length),
      title: label,
      components: [{ type: ComponentType.Label, label, component }],
    },
  };
}

export function interactions(options: ClientOptions, rest: Rest, publicKey: string): Handler {
  const isRepeat = recentIds();
  const answer = answerer(options);

  /** `onBoard`: a button under the member's own board was pressed, and that board is to be replaced. */
  async function reply(interaction: Interaction, message: Message, onBoard: boolean): Promise<void> {
    const answered = (await answer(message)) ?? { text: '/help' };
    const webhook = Routes.webhook(interaction.application_id, interaction.token);
    const flags = isPublic(message.text) ? 0 : MessageFlags.Ephemeral;
    // A refusal or a hint goes under the board, and leaves it in place.
    const edits = !onBoard || answered.buttons !== undefined;
    for (const [index, { body, png }] of messagesOf(answered).entries()) {
      if (edits && index === 0) await rest('PATCH', `${webhook}/messages/@original`, body, png);
      else await rest('POST', webhook, { ...body, flags }, png);
    }
  }

  function respond(interaction: Interaction, user: APIUser): APIInteractionResponse {
    const message = messageOf(interaction, user, rest);
    if (message.text.startsWith(ASKS)) return formOf(message);
    const isPrivate = !isPublic(message.text);
    const onBoard = isPrivate && ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    // Discord waits only 3 seconds, so every reply is deferred and follows by a call of its own.
    if (!isRepeat(interaction.id)) reply(interaction, message, onBoard).catch((error) => console.error(String(error)));
    if (onBoard) return { type: InteractionResponseType.DeferredMessageUpdate };
    return {
      type: InteractionResponseType.DeferredChannelMessageWithSource,
      data: isPrivate ? { flags: MessageFlags.Ephemeral } : {},
    };
  }

  return async ({ req, json, text }) => {
    const body = await req.text();
    const [signature = '', time = ''] = [req.header('x-signature-ed25519'), req.header('x-signature-timestamp')];
    if (!(await verifyKey(body, signature, time, publicKey))) return text('Bad signature.', 401);
    const interaction: Interaction | APIPingInteraction = JSON.parse(body);
    if (interaction.type === InteractionType.Ping) return json({ type: InteractionResponseType.Pong });
    const user = interaction.member?.user ?? interaction.user;
    return user === undefined ? text('No user.', 400) : Response.json(respond(interaction, user));
  };
}
