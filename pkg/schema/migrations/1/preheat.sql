-- Numbers the loads of each game, so that no epoch is used twice whatever Redis forgets.
CREATE TABLE IF NOT EXISTS game_epoch (
  game_id     BIGINT NOT NULL PRIMARY KEY,
  epoch       BIGINT NOT NULL,
  -- The keys of earlier epochs are gone from Redis.
  swept_below BIGINT NOT NULL,
  -- The game is over and has left Redis.
  closed      BOOLEAN NOT NULL,
  CONSTRAINT game_epoch_by_closed UNIQUE (closed, game_id)
) $TABLE;
