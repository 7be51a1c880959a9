CREATE TABLE IF NOT EXISTS card_user (
  id          $ID,
  external_id VARCHAR(128),
  name        VARCHAR(100) NOT NULL,
  level       INT NOT NULL,
  create_time $TIME NOT NULL,
  CONSTRAINT card_user_external_id UNIQUE (external_id)
) $TABLE;

-- What other services may read of a player.
$VIEW view_player AS
SELECT id, COALESCE(external_id, '') AS external_id, name FROM card_user;
