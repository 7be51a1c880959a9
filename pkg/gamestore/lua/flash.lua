-- A flash draw wins if the earliest token is due. See batch.lua.
--
-- KEYS  each token list
--
-- Sixteen digits compare exactly as a number, but do not print as one, so tokens
-- stay strings. Each list ends with one that is never due.

stock = tonumber(head[6])

local due_below = (now + 1) * 1000
local fronts, tokens, taken = {}, {}, {}
local first -- The list whose front is earliest. The lists are not read while none is due.

local function read_front(list)
  fronts[list] = redis.call('LINDEX', KEYS[list], taken[list])
  tokens[list] = fronts[list] and tonumber(sub(fronts[list], 1, 16))
  return tokens[list]
end

local function find_first()
  first = KIND_KEYS
  for list = KIND_KEYS + 1, #KEYS do
    if tokens[list] < tokens[first] then
      first = list
    end
  end
end

if tonumber(head[7]) < due_below then
  for list = KIND_KEYS, #KEYS do
    taken[list] = 0
    if not read_front(list) then
      return { 'broken' }
    end
  end
  find_first()
end

play = function(i, mode)
  if mode ~= MAY_WIN or not first or tokens[first] >= due_below then
    return false
  end
  local front = fronts[first]
  taken[first] = taken[first] + 1
  read_front(first)
  find_first()
  return true, front .. ':' .. points_of(string.match(front, ':(%d+):'), i) .. ':0'
end

commit = function()
  for list, count in pairs(taken) do
    if count > 0 then
      redis.call('LTRIM', KEYS[list], count, -1)
    end
  end
  if first then
    redis.call('HSET', head_key, 'next_token', sub(fronts[first], 1, 16))
  end
end
