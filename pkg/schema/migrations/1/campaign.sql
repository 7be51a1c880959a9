CREATE TABLE IF NOT EXISTS card_product (
  id          $ID,
  name        VARCHAR(200) NOT NULL,
  kind        VARCHAR(16) NOT NULL,
  price_cents BIGINT
) $TABLE;

CREATE TABLE IF NOT EXISTS card_game (
  id           $ID,
  kind         VARCHAR(16) NOT NULL,
  title        VARCHAR(200) NOT NULL,
  start_time   $TIME,
  end_time     $TIME,
  publish_time $TIME
) $TABLE;

CREATE TABLE IF NOT EXISTS card_game_product (
  id           $ID,
  game_id      BIGINT NOT NULL,
  product_id   BIGINT NOT NULL,
  position     INT NOT NULL,
  name         VARCHAR(200) NOT NULL,
  tier         INT NOT NULL,
  tier_name    VARCHAR(100) NOT NULL,
  total_amount INT NOT NULL
) $TABLE;

-- What other services may read of a game.
$VIEW view_game AS
SELECT id, kind, title, publish_time IS NOT NULL AS published FROM card_game;

-- What other services may read of a prize.
$VIEW view_prize AS
SELECT p.id, p.game_id, g.title AS game_title, p.position, p.product_id, p.name, p.tier, p.tier_name, p.total_amount
FROM card_game_product p JOIN card_game g ON g.id = p.game_id;
