-- Messages that were written with their change, and wait for the relay.
CREATE TABLE IF NOT EXISTS outbox (
  id       $ID,
  topic    VARCHAR(32) NOT NULL,
  game_id  BIGINT NOT NULL,
  payload  MEDIUMBLOB NOT NULL
) $TABLE;

CREATE TABLE IF NOT EXISTS dead_letter (
  id           $ID,
  consumer     VARCHAR(32) NOT NULL,
  -- The SHA-256 of the payload, so that a message that comes again is parked once.
  digest       CHAR(64) NOT NULL,
  game_id      BIGINT NOT NULL,
  payload      MEDIUMBLOB NOT NULL,
  state        VARCHAR(16) NOT NULL,
  cause        VARCHAR(500) NOT NULL,
  redeliveries INT NOT NULL,
  due_time     $TIME NOT NULL,
  create_time  $TIME NOT NULL,
  CONSTRAINT dead_letter_message UNIQUE (consumer, digest),
  CONSTRAINT dead_letter_by_state UNIQUE (state, id),
  CONSTRAINT dead_letter_by_game UNIQUE (game_id, id)
) $TABLE;
