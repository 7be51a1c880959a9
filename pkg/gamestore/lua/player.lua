-- A player's record, shared by decide and replay. Numbers are big-endian.
--
--   last draw, Unix ms (6) | draws (4) | wins (4) | draws that day (4) |
--   wins that day (4) | draws that month (4) | chances spent (4) | up to 16 answers, newest first
--
-- An answer is the request's hash (8) and its result: outcome and flags (1), draws left + 1 (4).
-- One that is HELD, which is any win or spin, is not shown before Kafka has it. It has
-- a detail, under the player's id and the hash, for as long as it is remembered:
--
--   epoch:seq:token:prize:unit:points:pick      (the prize is 0 for a miss)

local byte, char, find, sub = string.byte, string.char, string.find, string.sub

local WON, LOST = 1, 2
local HELD, PAID, REMEMBERED = 32, 64, 128
local COUNTERS_SIZE, ANSWER_SIZE = 30, 13
local FULL_SIZE = COUNTERS_SIZE + 16 * ANSWER_SIZE

local function is_held(flags)
  return flags % (2 * HELD) >= HELD
end

-- A batch encodes the same few numbers again and again, and a look-up costs less than
-- a call. So memo(f)[-n] is f(n), worked out once. The key is negated because the
-- embedded Lua would grow an array as far as a positive one.
local function memo(encode)
  return setmetatable({}, {
    __index = function(known, key)
      local text = encode(0 - key)
      known[key] = text
      return text
    end,
  })
end

local uint32 = memo(function(n)
  return char(math.floor(n / 2 ^ 24) % 256, math.floor(n / 2 ^ 16) % 256, math.floor(n / 2 ^ 8) % 256, n % 256)
end)
local uint48 = memo(function(n) return sub(uint32[-math.floor(n / 2 ^ 32)], 3) .. uint32[-(n % 2 ^ 32)] end)

-- Returns the counters, in the record's order, as they stand in this day and month.
local function counters(record, day_start, month_start)
  if not record then
    return 0, 0, 0, 0, 0, 0, 0
  end
  local t1, t2, t3, t4, t5, t6, a1, a2, a3, a4, b1, b2, b3, b4,
    c1, c2, c3, c4, d1, d2, d3, d4, e1, e2, e3, e4, f1, f2, f3, f4 = byte(record, 1, COUNTERS_SIZE)
  local last = ((((t1 * 256 + t2) * 256 + t3) * 256 + t4) * 256 + t5) * 256 + t6
  local day_draws, day_wins, month_draws = 0, 0, 0
  if last >= day_start then
    day_draws = ((c1 * 256 + c2) * 256 + c3) * 256 + c4
    day_wins = ((d1 * 256 + d2) * 256 + d3) * 256 + d4
  end
  if last >= month_start then
    month_draws = ((e1 * 256 + e2) * 256 + e3) * 256 + e4
  end
  return last, ((a1 * 256 + a2) * 256 + a3) * 256 + a4, ((b1 * 256 + b2) * 256 + b3) * 256 + b4,
    day_draws, day_wins, month_draws, ((f1 * 256 + f2) * 256 + f3) * 256 + f4
end

-- The fields of the players' hash that this script has changed; false deletes one.
local changed = {}

-- Adds a draw to a player's record. The time of the last draw never goes back, so
-- a clock that does cannot reset a day's counters twice.
local function spend(player, record, request, result, detail, now, last, draws, wins, day_draws, day_wins, month_draws, paid)
  local answers = record and sub(record, COUNTERS_SIZE + 1, FULL_SIZE - ANSWER_SIZE) or ''
  if record and #record == FULL_SIZE and is_held(byte(record, -5)) then
    changed[player .. sub(record, -ANSWER_SIZE, -6)] = false
  end
  if detail then
    local flags = byte(result)
    if flags % HELD == WON then wins, day_wins = wins + 1, day_wins + 1 end
    if flags >= PAID then paid = paid + 1 end
    changed[player .. request] = detail
  end
  changed[player] = uint48[now > last and -now or -last] .. uint32[-draws - 1] .. uint32[-wins] .. uint32[-day_draws - 1]
    .. uint32[-day_wins] .. uint32[-month_draws - 1] .. uint32[-paid] .. request .. result .. answers
end

-- Returns the result that a request was given, if the record remembers it.
local function recall(record, request)
  local at = find(record, request, COUNTERS_SIZE + 1, true)
  while at and (at - COUNTERS_SIZE) % ANSWER_SIZE ~= 1 do
    at = find(record, request, at + 1, true)
  end
  return at and sub(record, at + 8, at + ANSWER_SIZE - 1)
end

-- Reads the records of a run of fixed-size items, each of which begins with a player's id.
local function read_players(key, items, item_size)
  local players = {}
  for i = 1, #items / item_size do
    local at = (i - 1) * item_size
    players[i] = sub(items, at + 1, at + 8)
  end
  return players, redis.call('HMGET', key, unpack(players))
end

local function write_players(key)
  local set, size, deleted = {}, 0, {}
  for field, value in pairs(changed) do
    if value then
      set[size + 1], set[size + 2] = field, value
      size = size + 2
    else
      deleted[#deleted + 1] = field
    end
  end
  redis.call('HSET', key, unpack(set))
  if #deleted > 0 then
    redis.call('HDEL', key, unpack(deleted))
  end
end
