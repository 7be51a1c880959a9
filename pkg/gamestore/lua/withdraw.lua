-- Hides a game that has not started, and keeps its present version out for a while.
--
-- KEYS  head, hold
-- ARGV  the game's start, its version, how long to hold it in ms
-- Reply 'started' | 'ok'

if now_ms() >= tonumber(ARGV[1]) then
  return { 'started' }
end
redis.call('SET', KEYS[2], math.max(tonumber(ARGV[2]), tonumber(redis.call('GET', KEYS[2]) or '0')), 'PX', ARGV[3])
redis.call('HDEL', KEYS[1], 'version', 'setup')
return { 'ok' }
