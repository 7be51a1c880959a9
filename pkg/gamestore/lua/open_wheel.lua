-- Gives a wheel's new epoch its stock, and marks the chances as present. They are
-- filled afterwards, so that losing the key at any point shows.
--
-- KEYS  head, stock, chances
-- ARGV  epoch, and then for each prize that was ever won its id and state (see wheel.lua)
-- Reply 'stale' | 'ok'

if not owns(KEYS[1], ARGV[1]) or redis.call('HEXISTS', KEYS[1], 'version') == 1 then
  return { 'stale' }
end
redis.call('HSET', KEYS[2], 'exists', 1, unpack(ARGV, 2))
redis.call('HSET', KEYS[3], 'exists', 1)
return { 'ok' }
