-- Adds a chunk to a token list that draws cannot see yet. The first chunk
-- clears what a load that was cut short has left.
--
-- KEYS  head, the token list
-- ARGV  epoch, the list's number, its length before this chunk, and then the tokens
-- Reply 'stale' | 'ok'

if not owns(KEYS[1], ARGV[1]) or tonumber(redis.call('HGET', KEYS[1], 'lists')) > tonumber(ARGV[2]) then
  return { 'stale' }
end
if ARGV[3] == '0' then
  redis.call('UNLINK', KEYS[2])
elseif redis.call('LLEN', KEYS[2]) ~= tonumber(ARGV[3]) then
  return { 'stale' }
end
redis.call('RPUSH', KEYS[2], unpack(ARGV, 4))
return { 'ok' }
