-- Checks that none of an epoch's keys is missing, and counts its stock.
--
-- KEYS  head, players, journal, and then each token list
-- ARGV  epoch, version
-- Reply 'stale' | 'broken' | 'ok', seq, loaded, awarded, tokens in the lists, entries in the journal

local head = redis.call('HMGET', KEYS[1], 'version', 'seq', 'loaded', 'awarded')
if not owns(KEYS[1], ARGV[1]) or head[1] ~= ARGV[2] then
  return { 'stale' }
end
if redis.call('EXISTS', unpack(KEYS)) ~= #KEYS then
  return { 'broken' }
end
local tokens = 0
for list = 4, #KEYS do
  tokens = tokens + redis.call('LLEN', KEYS[list]) - 1
end
return { 'ok', tonumber(head[2]), tonumber(head[3]), tonumber(head[4]), tokens, redis.call('XLEN', KEYS[3]) }
