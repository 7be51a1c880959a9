-- Decides one draw.
--
-- KEYS: the game, its tokens, the player.
-- ARGV: the time as a token, the field that remembers this request.
-- Reply: "OUTCOME", or "LOST drawsLeft", or "WON drawsLeft token".

local player = redis.call('HMGET', KEYS[3], ARGV[2], 'draws', 'wins')
if player[1] then return player[1] end

local game = redis.call('HMGET', KEYS[1], 'start', 'end', 'maxDraws', 'maxWins')
local now, draws, wins = tonumber(ARGV[1]), tonumber(player[2]) or 0, tonumber(player[3]) or 0
if not game[1] or now < tonumber(game[1]) then return 'NOT_STARTED' end
if now >= tonumber(game[2]) then return 'ENDED' end
if wins >= tonumber(game[4]) then return 'WIN_LIMIT_REACHED' end
local left = tonumber(game[3]) - draws - 1
if left < 0 then return 'OUT_OF_DRAWS' end

local token = redis.call('LINDEX', KEYS[2], '0')
if not token then return 'SOLD_OUT' end

-- Integers are formatted here, as Redis and Lua would both take the slow road for floats.
local answer
if tonumber(token) <= now then
  redis.call('LPOP', KEYS[2])
  redis.call('HINCRBY', KEYS[3], 'wins', '1')
  answer = string.format('WON %d %s', left, token)
else
  answer = string.format('LOST %d', left)
end
redis.call('HSET', KEYS[3], 'draws', string.format('%d', draws + 1), ARGV[2], answer)
return answer
