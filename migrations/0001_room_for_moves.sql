-- A game's row grows with its moves. With room on its page Postgres updates it there, and touches no index.
ALTER TABLE "games" SET (fillfactor = 60);
