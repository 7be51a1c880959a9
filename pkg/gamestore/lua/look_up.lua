-- Reads from the directory.
--
-- KEYS  directory
-- ARGV  game ids, perhaps none
-- Reply 'stale' unless the directory is whole | 'ok', now, and for each game version:listing or ''

local found = redis.call('HMGET', KEYS[1], 'stamp', unpack(ARGV))
if found[1] ~= replication_id() then
  return { 'stale' }
end
local reply = { 'ok', now_ms() }
for i = 1, #ARGV do
  reply[i + 2] = found[i + 1] or ''
end
return reply
