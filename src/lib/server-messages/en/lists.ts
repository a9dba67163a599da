// Lists of games, players and groups.

export const listRefusals = {
  'forbidden:others-games': () => "Listing another player's games needs the app's key.",
  'invalid-request:to-first': ({ from, to }: { from: string; to: string }) =>
    `The range would end on ${to}, before it begins on ${from}.`,
};

export const lists = {
  labels: {
    id: 'Id',
    name: 'Name',
    kind: 'Kind',
    variant: 'Variant',
    date: 'Date',
    status: 'Status',
    score: 'Score',
    players: 'Players',
    toMove: 'To move',
    timeZone: 'Time zone',
  },
  banned: 'banned',
  noPlayers: 'No players.',
  noGroups: 'No groups.',
};
