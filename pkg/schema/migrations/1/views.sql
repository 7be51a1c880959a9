-- For analysts: each hit with its game, player and product.
$VIEW view_card_user_hit AS
SELECT h.id, h.hit_time, h.state,
       h.game_id, h.game_title, g.kind AS game_kind,
       h.user_id, h.external_id, h.user_name,
       h.prize_id, h.prize_name, h.tier, h.tier_name,
       h.product_id, p.name AS product_name, p.kind AS product_kind, p.price_cents
FROM card_user_hit h
JOIN card_game g ON g.id = h.game_id
JOIN card_product p ON p.id = h.product_id
WHERE h.state <> 'VOIDED';

-- For analysts: each game with its prize units in all, and those won so far.
$VIEW view_game_curinfo AS
SELECT g.id, g.id AS game_id, g.title, g.kind, g.start_time, g.end_time,
       (SELECT COALESCE(SUM(p.total_amount), 0) FROM view_prize p WHERE p.game_id = g.id) AS total,
       (SELECT COALESCE(SUM(t.awarded), 0) FROM prize_tally t WHERE t.game_id = g.id) AS hit
FROM card_game g;
