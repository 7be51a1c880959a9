-- What every kind of game does with each call. See batch.lua.

local gate, cooldown = tonumber(ARGV[5]), tonumber(ARGV[8])

local rules = {}
for rule in string.gmatch(ARGV[10], '%S+') do
  rules[#rules + 1] = numbers(rule)
end

-- By flags + 256 * draws left.
local result_of = memo(function(n) return char(n % 256) .. uint32[n < NO_LIMIT * 128 and -math.floor(n / 256) - 1 or 0] end)
local decimal = memo(tostring)

local results, details, unsent, looked_up = {}, {}, {}, {}
local spent, new_players = false, 0

-- A remembered answer may not have reached Kafka. Only here, where the journal is
-- known to be whole, does its absence prove that it has.
local function recall_detail(field)
  local detail = changed[field] or redis.call('HGET', players_key, field)
  local its_epoch, its_seq = string.match(detail, '^(%d+):(%d+):')
  if its_epoch == epoch and not looked_up[its_seq] then
    looked_up[its_seq] = true
    unsent[#unsent + 1] = redis.call('XRANGE', journal_key, its_seq, its_seq)[1]
  end
  return detail
end

for i = 1, #players do
  local player, at = players[i], (i - 1) * CALL_SIZE
  local record = changed[player] or stored[i]
  local request = sub(calls, at + 9, at + 16)
  local rule_number, mode = byte(calls, at + 17, at + 18)
  local remembered = record and mode ~= LOOK and recall(record, request)

  if remembered then
    results[i] = char(byte(remembered) + REMEMBERED) .. sub(remembered, 2)
    if is_held(byte(remembered)) then
      details[#details + 1] = recall_detail(player .. request)
    end
  else
    local last, draws, wins, day_draws, day_wins, month_draws, paid = counters(record, day_start, month_start)
    local rule, left, free, chances, refusal = rules[rule_number], 0, 0, 0, 0
    if chances_of then
      free, chances = chances_of(i, day_draws, paid)
    end
    if rule then
      left = rule[1] - draws
      if rule[2] - day_draws < left then left = rule[2] - day_draws end
      if rule[3] - month_draws < left then left = rule[3] - month_draws end
      if chances_of then left = math.min(left, free + chances, 2 ^ 31 - 1) end
      if left < 0 then left = 0 end
    end

    if gate ~= 0 then refusal = gate
    elseif not rule then refusal = NOT_ELIGIBLE
    elseif wins >= rule[4] or day_wins >= rule[5] then refusal = WIN_LIMIT_REACHED
    elseif left == 0 then refusal = OUT_OF_DRAWS
    elseif awarded >= stock then refusal = SOLD_OUT
    elseif cooldown > 0 and now < last + cooldown then refusal = TOO_SOON
    end

    if mode == LOOK then
      results[i] = result_of[-refusal - 256 * left]
      details[#details + 1] = decimal[-draws] .. ':' .. decimal[-wins] .. ':' .. decimal[refusal == TOO_SOON and -last - cooldown or 0]
        .. ':' .. decimal[-day_draws] .. ':' .. decimal[-free] .. ':' .. decimal[-chances]
    elseif refusal ~= 0 then
      results[i] = result_of[-refusal - 256 * left]
    else
      local won, detail = play(i, mode, draws, day_draws)
      local flags = LOST
      if detail then
        flags = (won and WON or LOST) + HELD + (chances_of and free == 0 and PAID or 0)
        awarded, detail = awarded + (won and 1 or 0), epoch .. ':' .. seq .. ':' .. detail
        details[#details + 1] = detail
      end
      results[i] = result_of[-flags - 256 * (left - 1)]
      spend(player, record, request, results[i], detail, now, last, draws, wins, day_draws, day_wins, month_draws, paid)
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
write_players(players_key)
redis.call('HSET', head_key, 'seq', seq, 'awarded', awarded)
commit()
return { 'ok', seq, entry, unsent }
