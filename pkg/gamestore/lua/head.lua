-- Reads what Redis holds of a game.
--
-- KEYS  head
-- ARGV  '1' to read the setup too
-- Reply 'ok', now, epoch, version, schedule version, lists, setup
--       The version is 0 unless the epoch is complete and can be trusted.

local head = redis.call('HMGET', KEYS[1], 'epoch', 'stamp', 'version', 'schedule', 'lists')
if head[2] ~= replication_id() or not head[3] then
  return { 'ok', now_ms(), tonumber(head[1] or '0'), 0, 0, 0, '' }
end
local setup = ARGV[1] == '1' and redis.call('HGET', KEYS[1], 'setup') or ''
return { 'ok', now_ms(), tonumber(head[1]), tonumber(head[3]), tonumber(head[4]), tonumber(head[5]), setup }
