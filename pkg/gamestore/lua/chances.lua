-- Raises players' totals of granted chances. None is ever lowered.
--
-- KEYS  head, chances
-- ARGV  the least epoch that this Redis must know of, and then each player (8) and their total
-- Reply 'stale' | 'ok'

if tonumber(redis.call('HGET', KEYS[1], 'epoch') or '0') < tonumber(ARGV[1]) then
  return { 'stale' }
end
for at = 2, #ARGV, 2 do
  if tonumber(ARGV[at + 1]) > tonumber(redis.call('HGET', KEYS[2], ARGV[at]) or '0') then
    redis.call('HSET', KEYS[2], ARGV[at], ARGV[at + 1])
  end
end
return { 'ok' }
