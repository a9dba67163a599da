import { grammarOf } from '../../text/grammar.ts';
import type * as en from '../en/refusals.ts';
import type { KeyPurpose, Limit, Purpose } from '../facts.ts';
import { refusals as core } from './core.ts';

const { listed, number } = grammarOf('es');

const PURPOSES: Record<Purpose, string> = {
  game: 'crear una partida',
  daily: 'jugar el reto diario',
  round: 'jugar una ronda',
  challenge: 'lanzar un desafío',
  rivals: 'jugar contra otras personas',
  join: 'unirse a una partida',
  play: 'jugar',
  skip: 'saltarse un nivel',
  list: 'ver esta lista',
  dictionary: 'añadir un diccionario',
  me: 'usar "me"',
  current: 'usar "current"',
  latest: 'usar "latest"',
};

const KEY_PURPOSES: Record<KeyPurpose, string> = {
  route: 'hacer esto',
  ranked: 'decidir si una partida cuenta para la clasificación',
  seed: 'elegir la semilla de una partida contra otras personas',
  ban: 'vetar a un jugador',
  name: 'poner nombre a uno de sus jugadores',
  manage: 'gestionar a otro jugador',
  delete: 'eliminar a uno de sus jugadores',
};

type Narrowed = Parameters<(typeof en.refusals)['not-found:latest']>[0];

const sought = ({ kind, variant, daily }: Narrowed): string =>
  `ninguna partida ${daily === null ? '' : daily ? 'diaria ' : 'de práctica '}de ${variant ?? kind}`;

const where = ({ group }: Narrowed): string => (group === null ? '' : ' en este grupo');

const COUNTED: Record<Limit, string> = {
  requests: 'peticiones',
  games: 'partidas nuevas',
  solving: 'peticiones de cálculos o repeticiones',
  pictures: 'imágenes PNG',
  apps: 'aplicaciones nuevas',
  players: 'jugadores y nombres nuevos',
  appPlayers: 'jugadores, nombres y tokens nuevos',
  dictionaries: 'diccionarios nuevos',
  appDictionaries: 'diccionarios nuevos entre los jugadores de una aplicación o de una dirección',
  wrongCodes: 'códigos erróneos',
  failedLogins: 'peticiones con una clave o un token incorrectos',
};

const WANTED = { replay: 'La repetición', analysis: 'El análisis' };

export const issues: typeof en.issues = {
  longId: 'Un identificador tiene 128 caracteres como máximo',
  id: 'Un identificador se compone de letras, cifras o _.:@|+-, y no solo de puntos',
  variant: 'Una variante tiene de 1 a 64 letras, cifras o _.-, y empieza por una letra o una cifra',
  blankName: 'El nombre no puede estar en blanco',
  timeZone: 'Zona horaria desconocida. Usa un nombre de la IANA, como America/Mexico_City',
  metadata: 'Las claves y los valores pueden ocupar 1024 bytes en total',
  code: 'Un código tiene cuatro letras',
  date: 'La fecha debe estar entre 1970 y 8999',
  calendarDate: 'Se esperaba una fecha que exista, como 2026-03-14',
  nameOrBan: 'Indica un nombre, o si el jugador tiene el acceso vetado',
  idempotencyKey: 'Una Idempotency-Key tiene de 1 a 255 caracteres ASCII imprimibles',
};

export const refusals: typeof en.refusals = {
  ...core,

  // Apps, players and groups
  'player-required:header': ({ purpose }) =>
    `Hace falta un jugador para ${PURPOSES[purpose]}. Indícalo en la cabecera X-Player.`,
  'player-required:token': ({ purpose }) =>
    `Hace falta un jugador para ${PURPOSES[purpose]}. Regístrate con POST /v1/players y envía el token como "Authorization: Bearer TOKEN".`,
  'player-required:events': () => 'Sin registrarte, tienes que indicar una partida con ?game=ID.',
  banned: () => 'Tienes el acceso vetado: no puedes empezar partidas, unirte a ellas ni jugar.',
  'forbidden:key': ({ purpose }) => `Hace falta la clave de la aplicación para ${KEY_PURPOSES[purpose]}.`,
  'forbidden:group': ({ group }) =>
    `El grupo «${group}» requiere la clave de la aplicación o un token emitido para ese grupo.`,
  'forbidden:other-player': () => 'El token de un jugador no sirve para actuar por otro. Quita X-Player.',
  'forbidden:add-player': () => 'Solo se pueden añadir jugadores a una aplicación con su clave.',
  'forbidden:outside-groups': ({ group }) =>
    `Este token solo ve a otras personas dentro de sus grupos. Indica uno en "group", por ejemplo «${group}».`,
  'forbidden:no-token': () => 'Esto sustituye el token de un jugador: envía ese token, no la clave de la aplicación.',
  'forbidden:no-admin': () =>
    'Hace falta ADMIN_TOKEN, y el servidor no lo tiene. Defínelo, o usa la orden "umpire apps".',
  'forbidden:new-app': () =>
    'Este servidor solo crea aplicaciones desde su propia máquina. Ejecuta allí "umpire apps create NAME", o define ADMIN_TOKEN, o "PUBLIC_APPS=on".',
  'forbidden:metrics': () =>
    'Este servidor solo da sus métricas a su propia máquina. Para leerlas desde otra, define ADMIN_TOKEN.',
  'unauthorized:expired': () => 'Ese token ha caducado.',
  'not-found:app': ({ app }) => `No existe la aplicación «${app}».`,
  'alias-taken': ({ alias }) => `El identificador «${alias}» pertenece a otro grupo, o ya tiene partidas propias.`,
  'unauthorized:guest': ({ tokenServes }) =>
    `Hace falta la clave de una aplicación${tokenServes ? ' o el token de un jugador' : ''}, en "Authorization: Bearer …".`,
  'unauthorized:admin': () => 'Hace falta el ADMIN_TOKEN del servidor, en "Authorization: Bearer TOKEN".',
  'unauthorized:scheme': () => 'La cabecera Authorization debe llevar "Bearer" y, después, una clave o un token.',
  'unauthorized:keyless': () => 'X-Player debe ir acompañada de la clave de una aplicación.',
  'unauthorized:no-guests': () => 'Este servidor no admite invitados. Envía una clave o un token.',
  'unauthorized:no-public-play': () => 'Este servidor no está abierto al público.',
  'unauthorized:unknown': () => 'Esa clave o ese token no existe, o se ha revocado.',
  'unauthorized:gone': () => 'El jugador ya no existe.',
  'invalid-request:me': () => 'El identificador "me" está reservado para el jugador que hace la petición.',
  'invalid-request:x-player': ({ tooLong }) => `X-Player: ${tooLong ? issues.longId : issues.id}.`,
  'not-found:player': ({ player }) => `No existe el jugador «${player}».`,
  'not-found:group': ({ group }) => `Esta aplicación no tiene ningún grupo «${group}». Se crea con su primera partida.`,

  // Requests that cannot be read
  'not-found:route': ({ kinds }) =>
    `Esa ruta no existe. Las partidas se crean con POST /v1/JUEGO/games, donde JUEGO es ${listed(kinds, 'or')}. Lo demás está en /docs.`,
  'method-not-allowed': ({ allowed, method }) => `Esta ruta admite ${listed(allowed, 'or')}, pero no ${method}.`,
  'malformed-request:url': () => 'No se puede leer la URL o la cabecera Host de la petición.',
  'malformed-request:encoding': ({ line }) =>
    `El texto de la línea ${line} no está en UTF-8. Guárdalo como UTF-8 o indica su codificación en Content-Type.`,
  'malformed-request:cut-short': () => 'El cuerpo de la petición ha llegado incompleto.',
  'malformed-request:form': () => 'Envía el cuerpo tal cual, no dentro de un formulario: con curl, usa --data-binary.',
  'malformed-request:not-an-object': ({ example }) => `El cuerpo debe ser un objeto JSON, como ${example}`,
  'malformed-request:json': ({ position, example }) =>
    `El cuerpo no es JSON válido${position === null ? '' : `: el fallo está en la posición ${position}`}.` +
    (example === null ? '' : ` Uno correcto sería ${example}`),
  'too-large': ({ most, unit }) => `El cuerpo puede ocupar ${most} ${unit} como máximo.`,
  'unsupported-encoding': () => 'Envía el cuerpo sin comprimir y sin Content-Encoding.',
  'invalid-request:cursor': () =>
    'Ese cursor no es de esta lista. Envía el "next" de una respuesta anterior, sin cambiarlo.',
  'cursor-expired': () =>
    'Los datos se han restaurado o trasladado desde que se dio ese cursor. Empieza de nuevo sin cursor, o con "now".',
  'idempotency-key-reused': () => 'Esa Idempotency-Key ya se usó para otra petición.',
  'internal-error': ({ requestId }) =>
    `Algo ha fallado por nuestra parte. Figura en el registro como la petición ${requestId}.`,

  // Requests that are nearly right
  'invalid-request:parameter': ({ parameter, meant, parameters }) =>
    `Esta ruta no tiene el parámetro "${parameter}".${meant === null ? '' : ` ¿Querías decir "${meant}"?`} Admite ${listed(parameters)}.`,
  'invalid-request:parameter-twice': ({ parameter }) =>
    `El parámetro "${parameter}" aparece dos veces. Envíalo solo una.`,
  'invalid-request:field-in-query': ({ field }) =>
    `"${field}" va en el cuerpo, no en la URL. Con curl, envíalo después de -d.`,
  'method-not-allowed:new-game': ({ kinds }) =>
    `Esta ruta solo enumera las partidas. Para crear una, haz POST a /v1/JUEGO/games, donde JUEGO es ${listed(kinds, 'or')}.`,
  'invalid-request:name-alone': () => 'X-Player-Name debe ir junto a la clave de una aplicación y a X-Player.',
  'invalid-request:name-encoding': () => 'X-Player-Name debe ir en UTF-8 con codificación porcentual, y sin NUL.',
  'invalid-request:name-length': ({ most }) => `X-Player-Name: un nombre tiene ${most} caracteres como máximo.`,
  'malformed-request:no-fields': () => 'Esta ruta no admite campos. Envía el cuerpo vacío.',
  'not-found:near-route': ({ meant }) => `Esa ruta no existe. ¿Querías decir ${meant}?`,
  'not-found:ending': ({ start, endings }) => `Esa ruta no existe. Después de ${start} va ${listed(endings, 'or')}.`,
  'not-found:other-kinds': ({ kind, ending, offering, endings }) =>
    `No hay ${ending} en ${kind}, solo en ${listed(offering)}. Prueba con ${listed(endings, 'or')}.`,
  'not-found:section': ({ sections }) => `Las secciones van de la 1 a la ${sections}.`,
  'invalid-request:many-moves': ({ most, given }) => `Una petición puede hacer ${most} jugadas, y esta lleva ${given}.`,
  'invalid-request:command': ({ typed, game, canHint, canUndo, rules }) =>
    `«${typed}» no es una jugada válida. ` +
    (canHint ? `Para pedir una pista, haz POST a ${game}/hint. ` : 'Aquí no hay pistas disponibles. ') +
    (canUndo ? 'Para deshacer una jugada, haz POST a …/undo. ' : '') +
    `Para abandonar, haz POST a ${canHint ? '…' : game}/resign. Las reglas están en ${rules}.`,

  // Limits and outages
  'rate-limited:count': ({ most, of, per, weighed, retryAfter }) =>
    `El límite por ${per === 'hour' ? 'hora' : 'minuto'} es de ${number(most)} ${COUNTED[of]}` +
    `${weighed ? ', y una respuesta grande cuenta como varias' : ''}. Vuelve a intentarlo dentro de ${retryAfter} s.`,
  'rate-limited:time': ({ seconds, retryAfter }) =>
    `El límite por minuto es de ${seconds} segundos de cálculos y repeticiones. Vuelve a intentarlo dentro de ${retryAfter} s.`,
  'rate-limited:waiting': ({ most }) => `El límite es de ${most} esperas y flujos de eventos al mismo tiempo.`,
  'rate-limited:app-waiting': ({ most }) =>
    `El límite es de ${most} esperas y flujos de eventos al mismo tiempo, entre los jugadores de una aplicación o de una dirección.`,
  'rate-limited:stored': ({ megabytes, retryAfter }) =>
    `El límite es de ${megabytes} MB de partidas y jugadas nuevas por minuto, entre los jugadores de una aplicación o de una dirección. Vuelve a intentarlo dentro de ${retryAfter} s.`,
  'unavailable:database': () => 'La base de datos no responde. Vuelve a intentarlo con la misma Idempotency-Key.',
  'unavailable:outdated': () =>
    'Una versión más reciente ha actualizado la base de datos, así que esta instancia ha dejado de atender.',
  'unavailable:unwritable': () => 'La base de datos está llena o es de solo lectura.',
  'unavailable:readers': () => 'Hay demasiados clientes esperando novedades.',
  'unavailable:queue': () => 'Hay demasiadas peticiones en espera. Vuelve a intentarlo.',
  'unavailable:overloaded': () => 'El servidor está saturado. Vuelve a intentarlo.',
  'unavailable:closing': () => 'El servidor se está apagando.',
  'unavailable:recounting': () =>
    'Se están recalculando las estadísticas de esta aplicación. Vuelve a intentarlo en un momento.',
  'unavailable:solvers-busy': () => 'Hay demasiados cálculos en marcha. Vuelve a intentarlo en un momento.',
  'unavailable:solver-late': () => 'El cálculo ha tardado demasiado. Vuelve a intentarlo más tarde.',
  'unavailable:no-png': () =>
    'Este servidor no puede generar PNG, porque el conversor no existe para su plataforma. Pide "picture.svg".',
  'unavailable:game-busy': () => 'Esta partida tiene demasiada actividad ahora mismo. Vuelve a intentarlo.',
  'unavailable:player-busy': () => 'Este jugador no deja de empezar partidas. Vuelve a intentarlo.',
  'unavailable:old-server': () => 'Esta partida necesita una versión más reciente del servidor.',

  // Games, seats and moves
  'invalid-request:kind': ({ kinds }) => `Ese juego no existe. Elige ${listed(kinds, 'or')}.`,
  'invalid-request:variant': ({ variant, variants }) =>
    `No existe la variante «${variant}». Elige ${listed(variants, 'or')}.`,
  'invalid-request:built-in-variant': ({ variant, made }) =>
    `«${variant}» es una variante predefinida, y estas opciones corresponden a «${made}». Ponle otro nombre.`,
  'invalid-request:variant-colon': () => 'El nombre de una variante propia no puede llevar dos puntos.',
  'invalid-request:no-dailies': () => 'Solo los juegos individuales con azar tienen reto diario.',
  'invalid-request:no-chance': ({ variant }) =>
    `«${variant}» es siempre el mismo reto, así que no tiene reto diario ni rondas. Elige una variante que lo sortee.`,
  'invalid-request:daily-rigged': () => 'El reto es el mismo para todos, así que no puedes elegirlo.',
  'invalid-request:daily-custom': () =>
    'Una partida «custom» no tiene reto diario. Este necesita una variante con nombre y sin cambios en sus reglas.',
  'invalid-request:team-group': () => 'Una partida en equipo pertenece a un grupo. Envía también "group".',
  'invalid-request:team-field': ({ field }) => `Una partida en equipo no admite "${field}".`,
  'not-found:team': ({ kind }) => `Este grupo no tiene ninguna partida en equipo de ${kind}. Empieza una primero.`,
  'invalid-request:two-seats': () => 'Nadie puede ocupar dos puestos en una misma partida.',
  'invalid-request:no-move': ({ example }) => `Envía una jugada, por ejemplo: ${example}`,
  'not-found:game': () => 'Esa partida no existe, o no puedes verla. Comprueba el identificador, el juego y tu token.',
  'not-found:code': ({ kind, code }) => `Ninguna partida de ${kind} tiene el código ${code}.`,
  'not-found:current': ({ kind, group }) =>
    `No tienes ninguna partida de ${kind} en curso${group === null ? '' : ' en este grupo'}. Empieza una primero.`,
  'not-found:level': ({ levels }) => `Los niveles van del 1 al ${levels}.`,
  'not-found:deleted-player': () => 'Se acaba de eliminar a un jugador de esta partida.',
  'forbidden:seen-puzzle': () =>
    'Elegiste este reto, o lo viste antes de que se borrara tu jugador, así que no puedes jugarlo.',
  'forbidden:maker-joins': () => 'Este desafío lo has puesto tú, así que debe jugarlo otra persona.',
  'forbidden:maker-acts': () => 'Este desafío lo has puesto tú, así que solo puedes mirar.',
  'forbidden:uninvited': () => 'No tienes ninguna invitación que rechazar. Para irte, abandona la partida.',
  'forbidden:unseated': () => 'Únete primero a la partida.',
  'forbidden:open-daily': ({ until }) => `Otros aún pueden jugar este reto, así que esto queda oculto hasta ${until}.`,
  'no-free-seat:player': () => 'Todos los puestos de esta partida están ocupados.',
  'no-free-seat:bot': () => 'Ese puesto no está libre para un bot.',
  'game-not-over': ({ wanted }) => `${WANTED[wanted]} no estará disponible hasta que termine la partida.`,
  'not-your-turn:waiting': () => 'La partida no ha empezado: aún queda un puesto libre.',
  'stale-step': ({ step, given }) =>
    `La partida va por el paso ${step}, no por el ${given}. Vuelve a consultarla antes de jugar.`,
  'too-many-moves:moves': ({ most }) =>
    `Una partida admite ${number(most)} jugadas, contando las veces que se deshace. Abandona y empieza otra.`,
  'too-many-moves:hints': ({ most }) => `Cada jugador puede pedir ${number(most)} pistas por partida.`,

  // Dailies, rounds, variants and rematches
  'not-found:current-narrowed': (values) =>
    `No tienes ${sought(values)} en curso${where(values)}. Empieza una primero.`,
  'not-found:latest': (values) => `Este jugador no ha terminado ${sought(values)}${where(values)}.`,
  'game-not-over:rematch': () => 'Termina esta partida antes de pedir la revancha.',
  'invalid-request:attempt-field': ({ field, beside }) =>
    `No se puede enviar "${field}" junto con "${beside}", que ya fija el reto y sus reglas.`,
  'invalid-request:round-field': ({ field }) => `Esta ronda tiene otro valor de «${field}». Quita ese campo.`,
  'invalid-request:round-group': ({ round }) => `Para pedir la ronda «${round}», indica su grupo.`,
  'not-found:round': ({ round }) => `No existe la ronda «${round}».`,
  'not-found:current-round': ({ kind }) => `Este grupo no tiene ninguna ronda abierta de ${kind}. Abre una primero.`,
  'not-found:latest-round': ({ kind }) => `En este grupo aún no se ha cerrado ninguna ronda de ${kind}.`,
  'not-found:attempt': () => 'No tienes esa partida en esa ronda.',
  'round-closed': () => 'Esta ronda ya se ha cerrado.',
  'forbidden:own-round': () => 'Tú elegiste el reto de esta ronda, así que no puedes jugarla.',
  'forbidden:close-round': () => 'Una ronda solo la puede cerrar quien la abrió, o la clave de la aplicación.',
  'forbidden:first-again': () =>
    'Nadie más jugó tu última ronda en este grupo, así que en esta no puedes empezar tú. Hazlo cuando haya empezado otra persona.',
  'forbidden:rushed-round': () => 'No puedes jugar una ronda tuya que dure menos de un minuto.',
  'forbidden:rivals-playing': () =>
    'Tú también juegas esta ronda, así que no puedes cerrarla mientras otras personas sigan jugando.',
  'too-many-rounds': ({ most }) => `Puedes tener ${most} rondas abiertas a la vez. Cierra alguna primero.`,
  'daily-begun': ({ date }) => `Alguien ya ha empezado el reto diario del ${date}, así que no se puede cambiar.`,
  'daily-begun:over': ({ date }) => `El ${date} ya ha pasado, así que su reto no se puede cambiar.`,
  'invalid-request:daily-unchosen': () => 'Envía lo que fija el reto, como "secret", "deck" o "seed".',
  'invalid-request:daily-rules': ({ variant }) =>
    `Esto cambiaría las reglas de «${variant}». Envía solo un secreto, un mazo o una semilla que las cumpla.`,
  'forbidden:past-daily': ({ date }) =>
    `El reto diario del ${date} aún no se ha cerrado, así que no se puede jugar como práctica.`,
  'not-found:past-daily': ({ date }) => `El ${date} estos retos diarios aún no habían empezado.`,
  'invalid-request:daily-date': ({ given }) =>
    `«${given}» no es una fecha. Escríbela como 2026-03-14, o usa "today", "yesterday" o "tomorrow".`,
  'not-found:variant': ({ variant }) => `No existe la variante «${variant}».`,
  'forbidden:unsaved-variant': ({ variant, meant }) =>
    `No hay ninguna variante guardada con el nombre «${variant}», y para usar otra hace falta la clave de la aplicación.${meant === null ? '' : ` ¿Querías decir «${meant}»?`}`,
  'invalid-request:variant-option': ({ variant, option }) =>
    `La variante «${variant}» está guardada con otras reglas. Quita «${option}», o quita la variante.`,
  'invalid-request:variant-unknown': ({ variant, meant, variants }) =>
    `No existe la variante «${variant}».${meant === null ? '' : ` ¿Querías decir «${meant}»?`} Las variantes son: ${variants.join(', ')}. Para crear una nueva, guárdala o envía también sus opciones.`,
  'invalid-request:variant-name': ({ variant }) =>
    `«${variant}» es una variante predefinida, y no se puede cambiar ni eliminar.`,
  'invalid-request:variant-rigged': () => 'Una variante guarda reglas, así que no puede fijar el secreto ni el mazo.',
  'forbidden:variants': ({ most }) =>
    `Una aplicación puede guardar ${most} variantes de cada juego. Elimina alguna primero.`,

  // Statistics
  'invalid-request:not-dailies': () =>
    'Esta ruta no puede excluir los retos diarios. Quita "daily" o envía daily=true.',
  'invalid-request:dated-all': () => 'El periodo "all" no tiene fecha. Quita uno de los dos.',
  'invalid-request:own-opponent': () => 'El rival debe ser otro jugador.',
  'invalid-request:lone-opponent': () => 'Un cara a cara necesita dos jugadores. Indica el primero con ?player=ID.',
  'invalid-request:no-opponents': () => 'Este juego es de un solo jugador, así que no hay rival.',
  'invalid-request:backward-range': ({ from, to }) => `El intervalo empieza el ${from}, después de terminar el ${to}.`,
  'invalid-request:long-series': ({ most }) =>
    `Una serie tiene como máximo ${most} filas. Acerca las fechas o agrupa por periodos más largos.`,
  'game-not-over:void': () => 'Solo se puede anular una partida que ya ha terminado.',

  // Lists
  'forbidden:others-games': () => 'Para ver las partidas de otro jugador hace falta la clave de la aplicación.',

  // Events and webhooks
  'invalid-request:event-type': ({ type, types }) =>
    `${type === '' ? 'Indica un tipo de evento' : `No existe el tipo de evento "${type}"`}. Elige entre ${listed(types)}.`,
  'invalid-request:event-of-app': ({ type }) =>
    `«${type}» no es de ninguna partida ni jugador. Léelo con la clave de la aplicación, sin "X-Player" ni "game".`,
  'invalid-request:event-daily': ({ type, daily }) =>
    `Ningún evento «${type}» cumple "daily=${daily}". Quita uno de los dos.`,
  'invalid-request:webhook-url': () => 'Escribe una URL completa, que empiece por https:// o http://.',
  'invalid-request:webhook-password': () =>
    'La URL no puede llevar usuario ni contraseña. En su lugar, comprueba la firma de cada envío.',
  'invalid-request:webhook-address': ({ host }) =>
    `"${host}" no es una dirección pública. Para llamarla, el servidor debe incluirla en WEBHOOK_ALLOW.`,
  'not-found:webhook': () => 'Esta aplicación no tiene ese webhook.',
  'too-many-webhooks': ({ most }) => `Una aplicación puede tener ${most} webhooks. Elimina uno primero.`,
};
