-- Decides one game's share of a batch. It checks first and writes last.
--
-- KEYS  head, players, journal, and then each token list
-- ARGV  epoch, version        what the caller takes to be current
--       from, until           the time for which the next three hold
--       gate                  the outcome that stops every new draw, or 0
--       day start, month start
--       cooldown in ms, the most entries that the journal may hold
--       calls                 for each: player (8), request hash (8), rule or 0 (1), mode (1)
--       and for each rule     draws, draws a day, draws a month, wins, wins a day
-- Reply 'stale' | 'broken' | 'full' | 'clock', now
--       | 'ok', seq or 0, entry, entries still in the journal that hold a remembered win
--
-- An entry is: now, version, new players, calls, a result for each call, and a
-- detail for each win (epoch:seq:token:prize:unit) and look (draws:wins:last).

local NOT_ELIGIBLE, WIN_LIMIT_REACHED, OUT_OF_DRAWS, SOLD_OUT, TOO_SOON = 7, 8, 9, 10, 11
local REMEMBERED = 128
local MAY_WIN, LOOK = 1, 2
local CALL_SIZE, FIRST_LIST, FIRST_RULE = 18, 4, 11
local NO_LIMIT = 2 ^ 40

local head_key, players_key, journal_key = KEYS[1], KEYS[2], KEYS[3]
local epoch, version, calls = ARGV[1], ARGV[2], ARGV[10]

local head = redis.call('HMGET', head_key, 'epoch', 'version', 'stamp', 'seq', 'awarded', 'remaining', 'next_token')
if head[1] ~= epoch or head[2] ~= version or head[3] ~= replication_id() then
  return { 'stale' }
end
if redis.call('EXISTS', players_key, journal_key) ~= 2 then
  return { 'broken' }
end
local now = now_ms()
if now < tonumber(ARGV[3]) or now >= tonumber(ARGV[4]) then
  return { 'clock', now }
end
local gate, day_start, month_start, cooldown = tonumber(ARGV[5]), tonumber(ARGV[6]), tonumber(ARGV[7]), tonumber(ARGV[8])
local seq, remaining = tonumber(head[4]) + 1, tonumber(head[6])

local rules = {}
for at = FIRST_RULE, #ARGV, 5 do
  rules[#rules + 1] = { tonumber(ARGV[at]), tonumber(ARGV[at + 1]), tonumber(ARGV[at + 2]), tonumber(ARGV[at + 3]), tonumber(ARGV[at + 4]) }
end

-- Tokens. Sixteen digits compare exactly as a number, but do not print as one,
-- so they stay strings. Each list ends with one that is never due.
local due_below = (now + 1) * 1000
local fronts, tokens, taken = {}, {}, {}
local first -- The list whose front is earliest. The lists are not read while none is due.

local function read_front(list)
  fronts[list] = redis.call('LINDEX', KEYS[list], taken[list])
  tokens[list] = fronts[list] and tonumber(sub(fronts[list], 1, 16))
  return tokens[list]
end

local function find_first()
  first = FIRST_LIST
  for list = FIRST_LIST + 1, #KEYS do
    if tokens[list] < tokens[first] then
      first = list
    end
  end
end

if tonumber(head[7]) < due_below then
  for list = FIRST_LIST, #KEYS do
    taken[list] = 0
    if not read_front(list) then
      return { 'broken' }
    end
  end
  find_first()
end

local function take_token()
  local front = fronts[first]
  taken[first], remaining = taken[first] + 1, remaining - 1
  read_front(first)
  find_first()
  return front
end

local encoded = {}
local function result_of(outcome, left)
  local number = left < NO_LIMIT / 2 and left + 1 or 0
  local key = number * 16 + outcome
  local result = encoded[key]
  if not result then
    result = char(outcome) .. uint32(number)
    encoded[key] = result
  end
  return result
end

local players, stored = read_players(players_key, calls, CALL_SIZE)
local changed, results, details, unsent = {}, {}, {}, {}
local spent, new_players = false, 0

-- A remembered win may not have reached Kafka. Only here, where the journal is
-- known to be whole, does its absence prove that it has.
local function recall_win(field)
  local win = changed[field] or redis.call('HGET', players_key, field)
  local win_epoch, win_seq = string.match(win, '^(%d+):(%d+):')
  if win_epoch == epoch then
    unsent[#unsent + 1] = redis.call('XRANGE', journal_key, win_seq, win_seq)[1]
  end
  return win
end

for i = 1, #players do
  local player, at = players[i], (i - 1) * CALL_SIZE
  local record = changed[player] or stored[i]
  local request = sub(calls, at + 9, at + 16)
  local rule_number, mode = byte(calls, at + 17, at + 18)
  local remembered = record and mode ~= LOOK and recall(record, request)

  if remembered then
    results[i] = char(byte(remembered) + REMEMBERED) .. sub(remembered, 2)
    if byte(remembered) == WON then
      details[#details + 1] = recall_win(player .. request)
    end
  else
    local last, draws, wins, day_draws, day_wins, month_draws = counters(record, day_start, month_start)
    local rule, left, refusal = rules[rule_number], 0, 0
    if rule then
      left = rule[1] - draws
      if rule[2] - day_draws < left then left = rule[2] - day_draws end
      if rule[3] - month_draws < left then left = rule[3] - month_draws end
      if left < 0 then left = 0 end
    end

    if gate ~= 0 then refusal = gate
    elseif not rule then refusal = NOT_ELIGIBLE
    elseif wins >= rule[4] or day_wins >= rule[5] then refusal = WIN_LIMIT_REACHED
    elseif left == 0 then refusal = OUT_OF_DRAWS
    elseif remaining == 0 then refusal = SOLD_OUT
    elseif cooldown > 0 and now < last + cooldown then refusal = TOO_SOON
    end

    if mode == LOOK then
      results[i] = result_of(refusal, left)
      details[#details + 1] = draws .. ':' .. wins .. ':' .. last
    elseif refusal ~= 0 then
      results[i] = result_of(refusal, left)
    else
      local won = mode == MAY_WIN and first and tokens[first] < due_below
      if won then
        details[#details + 1] = epoch .. ':' .. seq .. ':' .. take_token()
        changed[player .. request] = details[#details]
      end
      results[i] = result_of(won and WON or LOST, left - 1)
      changed[player] = spend(record, request, results[i], won and 1 or 0, now, last, draws, wins, day_draws, day_wins, month_draws)
      spent, new_players = true, new_players + (record and 0 or 1)
    end
  end
end

local entry = {
  'now', tostring(now), 'version', version, 'new', tostring(new_players),
  'calls', calls, 'results', table.concat(results), 'details', table.concat(details, ' '),
}
if not spent then
  return { 'ok', 0, entry, unsent }
end
if redis.call('XLEN', journal_key) >= tonumber(ARGV[9]) then
  return { 'full' }
end

-- XADD goes first because a Redis that is out of memory refuses it, and refuses
-- nothing to a script that has written.
redis.call('XADD', journal_key, seq .. '-0', unpack(entry))
write_players(players_key, changed)
redis.call('HSET', head_key, 'seq', seq, 'remaining', remaining, 'awarded', tonumber(head[5]) + tonumber(head[6]) - remaining,
  'next_token', first and sub(fronts[first], 1, 16) or head[7])
for list, count in pairs(taken) do
  if count > 0 then
    redis.call('LTRIM', KEYS[list], count, -1)
  end
end
return { 'ok', seq, entry, unsent }
