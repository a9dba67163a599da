import { listed } from '../../text/english.ts';
import type { KeyPurpose, Limit, Purpose } from '../facts.ts';
import { refusals as core } from './core.ts';

const PURPOSES: Record<Purpose, string> = {
  game: 'A new game',
  daily: 'A daily',
  round: 'A round',
  challenge: 'A challenge',
  rivals: 'A game against other people',
  join: 'Joining a game',
  play: 'Playing',
  skip: 'Skipping a level',
  list: 'This list',
  dictionary: 'A dictionary',
  me: '"me"',
  current: '"current"',
  latest: '"latest"',
};

const KEY_PURPOSES: Record<KeyPurpose, string> = {
  route: 'This',
  ranked: 'Deciding whether a game is ranked',
  seed: 'Choosing the seed of a game against other people',
  ban: 'Banning a player',
  name: "Naming an app's player",
  manage: 'Managing another player',
  delete: "Deleting an app's player",
};

/** What `current` or `latest` was narrowed to. */
type Narrowed = { kind: string; variant: string | null; daily: boolean | null; group: string | null };

const sought = ({ kind, variant, daily, group }: Narrowed): string =>
  `${daily === null ? 'game' : daily ? 'daily' : 'practice game'} of ${variant ?? kind}${group === null ? '' : ' in this group'}`;

const COUNTED: Record<Limit, string> = {
  requests: 'requests',
  games: 'new games',
  solving: 'requests for the solver or for replays',
  pictures: 'PNG pictures',
  apps: 'new apps',
  players: 'new players and names',
  appPlayers: 'new players, names and tokens',
  dictionaries: 'new dictionaries',
  appDictionaries: "new dictionaries among an app's or an address's players",
  wrongCodes: 'wrong codes',
  failedLogins: 'requests with a bad key or token',
};

type Rate = { most: number; of: Limit; per: 'minute' | 'hour'; weighed: boolean; retryAfter: number };

type Command = { typed: string; game: string; canHint: boolean; canUndo: boolean; rules: string };

export const issues = {
  longId: 'An id is at most 128 characters',
  id: 'An id is letters, digits or _.:@|+-, and not only dots',
  variant: 'A variant is 1 to 64 letters, digits or _.-, from a letter or digit',
  blankName: 'A name cannot be blank',
  timeZone: 'Unknown time zone. Use an IANA name, such as America/New_York',
  metadata: 'Keys and values may take 1024 bytes in all',
  code: 'A code is four letters',
  date: 'Expected a date from 1970 to 8999',
  calendarDate: 'Expected a real date, as in 2026-03-14',
  nameOrBan: 'Give a name, or say whether the player is banned',
  idempotencyKey: 'An Idempotency-Key is 1 to 255 printable ASCII characters',
};

export const refusals = {
  ...core,

  // Apps, players and groups
  'player-required:header': ({ purpose }: { purpose: Purpose }) =>
    `${PURPOSES[purpose]} needs a player. Name one in the X-Player header.`,
  'player-required:token': ({ purpose }: { purpose: Purpose }) =>
    `${PURPOSES[purpose]} needs a player. Register with POST /v1/players, and send the token as "Authorization: Bearer TOKEN".`,
  'player-required:events': () => 'A guest must name a game, with ?game=ID.',
  banned: () => 'You are banned, so you cannot start, join or play a game.',
  'forbidden:key': ({ purpose }: { purpose: KeyPurpose }) => `${KEY_PURPOSES[purpose]} needs an app's key.`,
  'forbidden:group': ({ group }: { group: string }) =>
    `The group "${group}" needs the app's key, or a token minted for that group.`,
  'forbidden:other-player': () => "A player's token cannot act for anyone else. Leave out X-Player.",
  'forbidden:add-player': () => "Only the app's key can add a player to it.",
  'forbidden:outside-groups': ({ group }: { group: string }) =>
    `This token sees other people only in its groups. Give one as "group", such as "${group}".`,
  'forbidden:no-token': () => "This replaces a player's token, so send that token, and not the app's key.",
  'forbidden:no-admin': () =>
    'This needs ADMIN_TOKEN, and the server has none. Set it, or use the command "umpire apps".',
  'forbidden:new-app': () =>
    'This server creates apps only for requests from its own machine. Run "umpire apps create NAME" there, or set ADMIN_TOKEN, or PUBLIC_APPS=on.',
  'forbidden:metrics': () =>
    'This server gives its metrics only to its own machine. To read them from another, set ADMIN_TOKEN.',
  'unauthorized:expired': () => 'That token has expired.',
  'not-found:app': ({ app }: { app: string }) => `There is no app "${app}".`,
  'alias-taken': ({ alias }: { alias: string }) =>
    `The id "${alias}" belongs to another group, or has games of its own.`,
  'unauthorized:guest': ({ tokenServes }: { tokenServes: boolean }) =>
    `This needs an app's key${tokenServes ? " or a player's token" : ''}, as "Authorization: Bearer …".`,
  'unauthorized:admin': () => 'This needs the server\'s ADMIN_TOKEN, as "Authorization: Bearer TOKEN".',
  'unauthorized:scheme': () => 'The Authorization header must be "Bearer" and then a key or token.',
  'unauthorized:keyless': () => "X-Player needs an app's key beside it.",
  'unauthorized:no-guests': () => 'This server is closed to guests. Send a key or a token.',
  'unauthorized:no-public-play': () => 'Public play is closed on this server.',
  'unauthorized:unknown': () => 'That key or token is unknown, or has been revoked.',
  'unauthorized:gone': () => 'The player is gone.',
  'invalid-request:me': () => 'The id "me" is reserved for the calling player.',
  'invalid-request:x-player': ({ tooLong }: { tooLong: boolean }) =>
    `X-Player: ${tooLong ? issues.longId : issues.id}.`,
  'not-found:player': ({ player }: { player: string }) => `There is no player "${player}".`,
  'not-found:group': ({ group }: { group: string }) => `This app has no group "${group}". Its first game creates it.`,

  // Requests that cannot be read
  'not-found:route': ({ kinds }: { kinds: string[] }) =>
    `There is no such route. Games begin with POST /v1/KIND/games, where KIND is ${listed(kinds, 'or')}. See /docs for the rest.`,
  'method-not-allowed': ({ allowed, method }: { allowed: string[]; method: string }) =>
    `This route takes ${listed(allowed, 'or')}, not ${method}.`,
  'malformed-request:url': () => "The request's URL or Host header cannot be read.",
  'malformed-request:encoding': ({ line }: { line: number }) =>
    `The text on line ${line} is not UTF-8. Save it as UTF-8, or name its charset in Content-Type.`,
  'malformed-request:cut-short': () => 'The body was cut short.',
  'malformed-request:form': () => 'Send the body itself, not a form that holds it: with curl, use --data-binary.',
  'malformed-request:not-an-object': ({ example }: { example: string }) =>
    `The body must be a JSON object, such as ${example}`,
  /** `reason` is the parser's, which has only English. */
  'malformed-request:json': ({
    reason,
    example,
  }: {
    reason: string;
    position: number | null;
    example: string | null;
  }) => `The body is not valid JSON: ${reason}.${example === null ? '' : ` A right one is ${example}`}`,
  'too-large': ({ most, unit }: { most: number; unit: 'KB' | 'MB' }) => `This body may be ${most} ${unit} at most.`,
  'unsupported-encoding': () => 'Send the body uncompressed, with no Content-Encoding.',
  'invalid-request:cursor': () => 'That is not a cursor of this list. Send the "next" of an earlier reply, unchanged.',
  'cursor-expired': () =>
    'The data was restored or moved since that cursor was given. Start again with no cursor, or with "now".',
  'idempotency-key-reused': () => 'That Idempotency-Key was already used for a different request.',
  'internal-error': ({ requestId }: { requestId: string }) =>
    `Something went wrong on our side. The log has it as request ${requestId}.`,

  // Requests that are nearly right
  'invalid-request:parameter': ({
    parameter,
    meant,
    parameters,
  }: {
    parameter: string;
    meant: string | null;
    parameters: string[];
  }) =>
    `This route has no parameter "${parameter}".${meant === null ? '' : ` Did you mean "${meant}"?`} It takes ${listed(parameters)}.`,
  'invalid-request:parameter-twice': ({ parameter }: { parameter: string }) =>
    `The parameter "${parameter}" is given twice. Send it once.`,
  'invalid-request:field-in-query': ({ field }: { field: string }) =>
    `"${field}" belongs in the body, not in the URL. With curl, send it after -d.`,
  'method-not-allowed:new-game': ({ kinds }: { kinds: string[]; allowed: string[]; method: string }) =>
    `This route only lists games. To start one, POST to /v1/KIND/games, where KIND is ${listed(kinds, 'or')}.`,
  'invalid-request:name-alone': () => "X-Player-Name needs an app's key and X-Player beside it.",
  'invalid-request:name-encoding': () => 'X-Player-Name must be percent-encoded UTF-8, with no NUL.',
  'invalid-request:name-length': ({ most }: { most: number }) => `X-Player-Name: a name is at most ${most} characters.`,
  'malformed-request:no-fields': () => 'This route takes no fields. Send an empty body.',
  'not-found:near-route': ({ meant }: { meant: string }) => `There is no such route. Did you mean ${meant}?`,
  'not-found:ending': ({ start, endings }: { start: string; endings: string[] }) =>
    `There is no such route. After ${start} comes ${listed(endings, 'or')}.`,
  'not-found:other-kinds': (route: { kind: string; ending: string; offering: string[]; endings: string[] }) =>
    `There is no ${route.ending} for ${route.kind}, only for ${listed(route.offering)}. Try ${listed(route.endings, 'or')}.`,
  'not-found:section': ({ sections }: { sections: number }) => `The sections are 1 to ${sections}.`,
  'invalid-request:many-moves': ({ most, given }: { most: number; given: number }) =>
    `One request may make ${most} moves, and this has ${given}.`,
  /** `game` and `rules` are paths. */
  'invalid-request:command': ({ typed, game, canHint, canUndo, rules }: Command) =>
    `"${typed}" is not a legal move. ` +
    (canHint ? `For a hint, POST to ${game}/hint. ` : 'No hint is on offer here. ') +
    (canUndo ? 'To take back a move, POST to …/undo. ' : '') +
    `To give up, POST to ${canHint ? '…' : game}/resign. The rules are at ${rules}.`,

  // Limits and outages
  'rate-limited:count': ({ most, of, per, weighed, retryAfter }: Rate) =>
    `The limit is ${most} ${COUNTED[of]} ${per === 'hour' ? 'an hour' : 'a minute'}` +
    `${weighed ? ', and a large reply counts as several' : ''}. Try again in ${retryAfter} s.`,
  'rate-limited:time': ({ seconds, retryAfter }: { seconds: number; retryAfter: number }) =>
    `The limit is ${seconds} seconds of solving and replaying a minute. Try again in ${retryAfter} s.`,
  'rate-limited:waiting': ({ most }: { most: number }) => `The limit is ${most} long polls and streams at once.`,
  'rate-limited:app-waiting': ({ most }: { most: number }) =>
    `The limit is ${most} long polls and streams at once, among an app's or an address's players.`,
  'rate-limited:stored': ({ megabytes, retryAfter }: { megabytes: number; retryAfter: number }) =>
    `The limit is ${megabytes} MB of new games and moves a minute, among an app's or an address's players. Try again in ${retryAfter} s.`,
  'unavailable:database': () => 'The database is not answering. Try again, with the same Idempotency-Key.',
  'unavailable:outdated': () => 'A newer version has upgraded the database, so this instance has stopped serving.',
  'unavailable:unwritable': () => 'The database is read-only or full.',
  'unavailable:readers': () => 'Too many readers are waiting.',
  'unavailable:queue': () => 'Too many requests are waiting. Try again.',
  'unavailable:overloaded': () => 'The server is overloaded. Try again.',
  'unavailable:closing': () => 'The server is shutting down.',
  'unavailable:recounting': () => "This app's stats are being recounted. Try again shortly.",
  'unavailable:solvers-busy': () => 'Every solver is busy. Try again shortly.',
  'unavailable:solver-late': () => 'The solver ran out of time. Try again later.',
  'unavailable:no-png': () =>
    'This server cannot make PNG, because the renderer has no build for its platform. Ask for "picture.svg".',
  'unavailable:game-busy': () => 'This game is too busy just now. Try again.',
  'unavailable:player-busy': () => 'This player keeps starting games. Try again.',
  'unavailable:old-server': () => 'This game needs a newer server.',

  // Games, seats and moves
  'invalid-request:kind': ({ kinds }: { kinds: string[] }) => `There is no such kind. Choose ${listed(kinds, 'or')}.`,
  'invalid-request:variant': ({ variant, variants }: { variant: string; variants: string[] }) =>
    `There is no variant "${variant}". Choose ${listed(variants, 'or')}.`,
  'invalid-request:built-in-variant': ({ variant, made }: { variant: string; made: string }) =>
    `"${variant}" is a built-in variant, and these options make "${made}". Choose a name of your own.`,
  'invalid-request:variant-colon': () => 'A variant of your own cannot have a colon in its name.',
  'invalid-request:no-dailies': () => 'Only a game of chance for one seat has dailies.',
  'invalid-request:no-chance': ({ variant }: { variant: string }) =>
    `"${variant}" is the same puzzle every time, so it has no daily and no round. Choose a variant that draws its puzzle.`,
  'invalid-request:daily-rigged': () => 'Everyone gets the same puzzle, so you cannot choose it.',
  'invalid-request:daily-custom': () =>
    'A "custom" game has no daily. A daily needs a named variant, with its rules unchanged.',
  'invalid-request:team-group': () => 'A team game belongs to a group. Send "group" too.',
  'invalid-request:team-field': ({ field }: { field: string }) => `A team game cannot take "${field}".`,
  'not-found:team': ({ kind }: { kind: string }) => `This group has no team game of ${kind}. Start one first.`,
  'invalid-request:two-seats': () => 'Nobody can take two seats at one game.',
  'invalid-request:no-move': ({ example }: { example: string }) => `Send a move, such as: ${example}`,
  'not-found:game': () => 'There is no such game, or it is not yours to see. Check the id, the kind and your token.',
  'not-found:code': ({ kind, code }: { kind: string; code: string }) => `No game of ${kind} has the code ${code}.`,
  'not-found:current': ({ kind, group }: { kind: string; group: string | null }) =>
    `You have no unfinished game of ${kind}${group === null ? '' : ' in this group'}. Start one first.`,
  'not-found:level': ({ levels }: { levels: number }) => `The levels are 1 to ${levels}.`,
  'not-found:deleted-player': () => 'A player of this game has just been deleted.',
  'forbidden:seen-puzzle': () =>
    'You set this puzzle, or saw it before your player was deleted, so you cannot play it.',
  'forbidden:maker-joins': () => 'You set this puzzle, so someone else must play it.',
  'forbidden:maker-acts': () => 'You set this puzzle, so you can only watch.',
  'forbidden:uninvited': () => 'You have no invitation to decline. To leave, resign.',
  'forbidden:unseated': () => 'Join the game first.',
  'forbidden:open-daily': ({ until }: { until: string }) =>
    `Others can still play this puzzle, so this is withheld until ${until}.`,
  'no-free-seat:player': () => 'Every seat of this game is taken.',
  'no-free-seat:bot': () => 'There is no such empty seat for a bot.',
  'game-not-over': ({ wanted }: { wanted: 'replay' | 'analysis' }) => `A game has no ${wanted} until it is over.`,
  'not-your-turn:waiting': () => 'The game has not begun: a seat is still empty.',
  'stale-step': ({ step, given }: { step: number; given: number }) =>
    `The game is at step ${step}, not ${given}. Read it again before you move.`,
  'too-many-moves:moves': ({ most }: { most: number }) =>
    `A game holds ${most} moves and undos. Resign, and start another.`,
  'too-many-moves:hints': ({ most }: { most: number }) => `A seat may have ${most} hints in one game.`,

  // Dailies, rounds, variants and rematches
  'not-found:current-narrowed': (values: Narrowed) => `You have no unfinished ${sought(values)}. Start one first.`,
  'not-found:latest': (values: Narrowed) => `This player has no finished ${sought(values)}.`,
  'game-not-over:rematch': () => 'Finish this game before you ask for a rematch.',
  'invalid-request:attempt-field': ({ field, beside }: { field: string; beside: string }) =>
    `"${field}" cannot be sent beside "${beside}", whose puzzle and rules are already fixed.`,
  'invalid-request:round-field': ({ field }: { field: string }) =>
    `This round has another ${field}. Leave out "${field}".`,
  'invalid-request:round-group': ({ round }: { round: string }) => `To ask for the round "${round}", name its group.`,
  'not-found:round': ({ round }: { round: string }) => `There is no round "${round}".`,
  'not-found:current-round': ({ kind }: { kind: string }) => `This group has no open round of ${kind}. Open one first.`,
  'not-found:latest-round': ({ kind }: { kind: string }) => `No round of ${kind} has closed in this group.`,
  'not-found:attempt': () => 'You have no such game in that round.',
  'round-closed': () => 'This round has closed.',
  'forbidden:own-round': () => 'You chose the puzzle of this round, so you cannot play it.',
  'forbidden:close-round': () => "Only the player who opened a round, or the app's key, may close it.",
  'forbidden:first-again': () =>
    'Nobody else played your last round in this group, so you cannot go first in this one. Start once someone else has.',
  'forbidden:rushed-round': () => 'You cannot play a round of your own that lasts under a minute.',
  'forbidden:rivals-playing': () =>
    'You are in this round yourself, so you cannot close it while others are still playing.',
  'too-many-rounds': ({ most }: { most: number }) => `You may have ${most} rounds open at once. Close one first.`,
  'daily-begun': ({ date }: { date: string }) =>
    `Someone has begun the daily of ${date}, so its puzzle cannot be changed.`,
  'daily-begun:over': ({ date }: { date: string }) => `${date} is over, so its puzzle cannot be changed.`,
  'invalid-request:daily-unchosen': () => 'Send what chooses the puzzle, such as "secret", "deck" or "seed".',
  'invalid-request:daily-rules': ({ variant }: { variant: string }) =>
    `This would change the rules of "${variant}". Send only a secret, a deck or a seed that fits them.`,
  'forbidden:past-daily': ({ date }: { date: string }) =>
    `The daily of ${date} has not closed, so it cannot be played as practice.`,
  'not-found:past-daily': ({ date }: { date: string }) => `These dailies had not begun on ${date}.`,
  'invalid-request:daily-date': ({ given }: { given: string }) =>
    `"${given}" is not a date. Write it like 2026-03-14, or as "today", "yesterday" or "tomorrow".`,
  'not-found:variant': ({ variant }: { variant: string }) => `There is no variant "${variant}".`,
  'forbidden:unsaved-variant': ({ variant, meant }: { variant: string; meant: string | null }) =>
    `There is no saved variant "${variant}", and only the app's key may name one that is not saved.${meant === null ? '' : ` Did you mean "${meant}"?`}`,
  'invalid-request:variant-option': ({ variant, option }: { variant: string; option: string }) =>
    `The variant "${variant}" is saved with other rules. Leave out "${option}", or leave out the variant.`,
  'invalid-request:variant-unknown': ({
    variant,
    meant,
    variants,
  }: {
    variant: string;
    meant: string | null;
    variants: string[];
  }) =>
    `There is no variant "${variant}".${meant === null ? '' : ` Did you mean "${meant}"?`} The variants are: ${variants.join(', ')}. To make a new one, save it or send its options too.`,
  'invalid-request:variant-name': ({ variant }: { variant: string }) =>
    `"${variant}" is a built-in variant, which cannot be changed or deleted.`,
  'invalid-request:variant-rigged': () => 'A variant holds rules, so it cannot choose the secret or the deck.',
  'forbidden:variants': ({ most }: { most: number }) =>
    `An app may save ${most} variants of each kind. Delete one first.`,

  // Statistics
  'invalid-request:not-dailies': () => 'This route cannot leave dailies out. Leave out "daily", or send daily=true.',
  'invalid-request:dated-all': () => 'The period "all" has no date. Leave out one of the two.',
  'invalid-request:own-opponent': () => 'The opponent must be another player.',
  'invalid-request:lone-opponent': () => 'Head to head needs two players. Name the first with ?player=ID.',
  'invalid-request:no-opponents': () => 'This game is played alone, so it has no opponent.',
  'invalid-request:backward-range': ({ from, to }: { from: string; to: string }) =>
    `The range begins on ${from}, which is after its end on ${to}.`,
  'invalid-request:long-series': ({ most }: { most: number }) =>
    `A series has at most ${most} rows. Choose a shorter range or a longer interval.`,
  'game-not-over:void': () => 'Only a game that has ended can be voided.',

  // Lists
  'forbidden:others-games': () => "Listing another player's games needs the app's key.",

  // Events and webhooks
  'invalid-request:event-type': ({ type, types }: { type: string; types: string[] }) =>
    `${type === '' ? 'Name a type of event' : `There is no type of event "${type}"`}. Choose from ${listed(types, 'and')}.`,
  'invalid-request:event-of-app': ({ type }: { type: string }) =>
    `"${type}" belongs to no game or player. Read it with the app's key, and with no X-Player or game.`,
  'invalid-request:event-daily': ({ type, daily }: { type: string; daily: boolean }) =>
    `No "${type}" event has daily=${daily}. Leave out one of the two.`,
  'invalid-request:webhook-url': () => 'Give a whole URL that begins with https:// or http://.',
  'invalid-request:webhook-password': () =>
    'The URL cannot hold a user name or password. Check the signature of each delivery instead.',
  'invalid-request:webhook-address': ({ host }: { host: string }) =>
    `"${host}" is not a public address. To call it, the server must list it in WEBHOOK_ALLOW.`,
  'not-found:webhook': () => 'This app has no such webhook.',
  'too-many-webhooks': ({ most }: { most: number }) => `An app may have ${most} webhooks. Delete one first.`,
};
