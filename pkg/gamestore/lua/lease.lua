-- Takes, renews or gives up a lease.
--
-- KEYS  lease
-- ARGV  the holder, how long to keep it in ms (0 gives it up)
-- Reply 'held' if another has it | 'ok'

local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then
  return { 'held' }
end
redis.call('DEL', KEYS[1]) -- Which also lets a Redis that is out of memory take the SET.
if ARGV[2] ~= '0' then
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
end
return { 'ok' }
