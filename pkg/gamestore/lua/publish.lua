-- Makes a version of a game visible to draws, together with its new token lists.
--
-- KEYS  head, hold, and then each new token list
-- ARGV  epoch, lists that are visible already, version, schedule version, setup,
--       the units of the new lists (taken ones too), and then the tokens in each
-- Reply 'stale' | 'held' | 'broken' | 'ok'

local head = redis.call('HMGET', KEYS[1], 'lists', 'version', 'loaded')
local version = tonumber(ARGV[3])
if not owns(KEYS[1], ARGV[1]) or head[1] ~= ARGV[2] or tonumber(head[2] or '0') > version then
  return { 'stale' }
end
if tonumber(redis.call('GET', KEYS[2]) or '0') >= version then
  return { 'held' }
end

for list = 3, #KEYS do
  if redis.call('LLEN', KEYS[list]) ~= tonumber(ARGV[list + 4]) + 1 then
    return { 'broken' }
  end
end

redis.call('HSET', KEYS[1], 'version', ARGV[3], 'schedule', ARGV[4], 'setup', ARGV[5],
  'lists', tonumber(head[1]) + #KEYS - 2, 'loaded', tonumber(head[3]) + tonumber(ARGV[6]), 'next_token', 0)
return { 'ok' }
