-- Checks that none of an epoch's keys is missing, and counts its stock.
--
-- KEYS  head, players, journal, and then each token list, or a wheel's stock and chances
-- ARGV  epoch, version
-- Reply 'stale' | 'broken' | 'ok', seq, loaded, awarded, entries in the journal,
--       tokens in the lists, a wheel's stock

local head = redis.call('HMGET', KEYS[1], 'version', 'seq', 'loaded', 'awarded', 'lists')
if not owns(KEYS[1], ARGV[1]) or head[1] ~= ARGV[2] then
  return { 'stale' }
end
local is_wheel = head[5] == '0'
if redis.call('EXISTS', unpack(KEYS)) ~= #KEYS or is_wheel and redis.call('HEXISTS', KEYS[5], 'exists') == 0 then
  return { 'broken' }
end
local tokens = 0
for list = 1, tonumber(head[5]) do
  tokens = tokens + redis.call('LLEN', KEYS[3 + list]) - 1
end
return { 'ok', tonumber(head[2]), tonumber(head[3]), tonumber(head[4]), redis.call('XLEN', KEYS[3]),
  tokens, is_wheel and redis.call('HGETALL', KEYS[4]) or {} }
