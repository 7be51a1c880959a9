CREATE TABLE IF NOT EXISTS card_user (
  id           $ID,
  external_id  VARCHAR(128),
  name         VARCHAR(100) NOT NULL,
  level        INT NOT NULL,
  email        VARCHAR(254) NOT NULL,
  phone_sealed BLOB,
  create_time  $TIME NOT NULL,
  CONSTRAINT card_user_external_id UNIQUE (external_id)
) $TABLE;

-- What other services may read of a player.
$VIEW view_player AS
SELECT id, external_id, name FROM card_user;
