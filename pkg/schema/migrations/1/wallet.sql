-- Every change locks its player's row first, which guards their entries and chances too.
CREATE TABLE IF NOT EXISTS wallet (
  user_id BIGINT NOT NULL PRIMARY KEY,
  points  BIGINT NOT NULL,
  entries BIGINT NOT NULL,
  CONSTRAINT wallet_not_overdrawn CHECK (points >= 0)
) $TABLE;

-- The ledger. Rows are kept for good, and each is the answer to a repeat of the call that made it.
CREATE TABLE IF NOT EXISTS wallet_entry (
  user_id       BIGINT NOT NULL,
  number        BIGINT NOT NULL,
  -- Names what may happen only once. Bytes, because MySQL ignores trailing spaces when it compares text.
  once_key      VARBINARY(400) NOT NULL,
  cause         VARCHAR(16) NOT NULL,
  subject       VARCHAR(64) NOT NULL,
  -- 0 for an adjustment.
  game_id       BIGINT NOT NULL,
  points_delta  BIGINT NOT NULL,
  chances_delta INT NOT NULL,
  points_after  BIGINT NOT NULL,
  note          VARCHAR(200) NOT NULL,
  create_time   $TIME NOT NULL,
  PRIMARY KEY (user_id, number),
  CONSTRAINT wallet_entry_once UNIQUE (once_key)
) $TABLE;

-- All the chances that a player was ever granted in a game. The draw log tells how many are spent.
CREATE TABLE IF NOT EXISTS wallet_chances (
  game_id BIGINT NOT NULL,
  user_id BIGINT NOT NULL,
  granted BIGINT NOT NULL,
  PRIMARY KEY (game_id, user_id)
) $TABLE;

-- Totals of chances that Redis may not have yet: a flashdraw.preheat.v1.SetChancesRequest.
CREATE TABLE IF NOT EXISTS wallet_handover (
  id      $ID,
  request MEDIUMBLOB NOT NULL
) $TABLE;

CREATE TABLE IF NOT EXISTS wallet_offer (
  offer_id BIGINT NOT NULL PRIMARY KEY,
  sold     INT NOT NULL
) $TABLE;
