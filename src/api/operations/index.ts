import type { Rules } from '../../games/rules.ts';
import { hasDailies } from '../../play/new-game.ts';
import type { Operation } from '../operation.ts';
import { accountRoutes } from './accounts.ts';
import { adviceRoutes } from './advice.ts';
import { catalogueRoutes } from './catalogue.ts';
import { dailyRoutes } from './dailies.ts';
import { dictionaryRoutes } from './dictionaries.ts';
import { eventRoutes } from './events.ts';
import { figureRoutes } from './figures.ts';
import { gameRoutes } from './games.ts';
import { healthRoutes } from './health.ts';
import { kindOf } from './kind.ts';
import { levelRoutes } from './levels.ts';
import { gamePictureRoutes } from './pictures.ts';
import { profileRoute } from './profile.ts';
import { rematchRoute } from './rematch.ts';
import { rulebookRoutes } from './rulebook.ts';
import { seatRoutes } from './seats.ts';
import { statsPictureRoutes } from './stats-picture.ts';
import { toolRoute } from './tools.ts';
import { variantRoutes } from './variants.ts';
import { webhookRoutes } from './webhooks.ts';

/** The route factory: each kind gets its own concrete paths and schemas, and only the routes that it supports. */
function routesOfKind(rules: Rules): Operation[] {
  const kind = kindOf(rules);
  return [
    ...gameRoutes(kind),
    ...adviceRoutes(kind),
    ...gamePictureRoutes(kind),
    ...seatRoutes(kind),
    ...rulebookRoutes(kind),
    rematchRoute(kind),
    ...variantRoutes(kind),
    ...(hasDailies(rules) ? dailyRoutes(kind) : []),
    ...figureRoutes(kind),
    ...statsPictureRoutes(kind),
    ...(rules.tools ?? []).map((tool) => toolRoute(kind, tool)),
    ...(rules.campaign ? levelRoutes(kind, rules.campaign) : []),
    ...(rules.dictionaryOf ? dictionaryRoutes(kind) : []),
  ];
}

export function operationsOf(kinds: readonly Rules[]): Operation[] {
  return [
    ...kinds.flatMap(routesOfKind),
    ...catalogueRoutes(kinds),
    ...eventRoutes,
    ...webhookRoutes,
    ...accountRoutes,
    profileRoute(kinds),
    ...healthRoutes,
  ];
}
