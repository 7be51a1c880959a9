-- Writes to the directory. A later version of a game is never replaced.
--
-- KEYS  directory
-- ARGV  step, and then for each game its id, version and listing
--       The step 'open' begins a full rewrite, and 'seal' ends it: the directory
--       is whole if Redis has forgotten nothing in between.
-- Reply 'stale' | 'ok'

write_even_if_full(KEYS[1])
if ARGV[1] == 'open' then
  redis.call('HSET', KEYS[1], 'opened', replication_id())
elseif ARGV[1] == 'seal' then
  if redis.call('HGET', KEYS[1], 'opened') ~= replication_id() then
    return { 'stale' }
  end
  redis.call('HSET', KEYS[1], 'stamp', replication_id())
end

for at = 2, #ARGV, 3 do
  local old, new = redis.call('HGET', KEYS[1], ARGV[at]), ARGV[at + 1] .. ':' .. ARGV[at + 2]
  if not old or (old ~= new and tonumber(string.match(old, '^%d+')) <= tonumber(ARGV[at + 1])) then
    redis.call('HSET', KEYS[1], ARGV[at], new)
  end
end
return { 'ok' }
