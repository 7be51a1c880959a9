-- Shared by the scripts that must not believe a Redis that has restarted or failed over.

-- Changes whenever Redis may have forgotten a write. master_replid2 names the
-- history that a promoted replica left, perhaps behind, and is never accepted.
local function replication_id()
  local info = redis.call('INFO', 'replication')
  local _, at = string.find(info, 'master_replid:', 1, true)
  return string.sub(info, at + 1, at + 40)
end

-- Whether the head belongs to this epoch, and was written in this life of Redis.
local function owns(head, epoch)
  local found = redis.call('HMGET', head, 'epoch', 'stamp')
  return found[1] == epoch and found[2] == replication_id()
end

local function now_ms()
  local time = redis.call('TIME')
  return tonumber(time[1]) * 1000 + math.floor(tonumber(time[2]) / 1000)
end

-- A Redis that is out of memory refuses nothing to a script that has written, even
-- if that changed nothing. The small steps of closing a game, which frees memory, rely on it.
local function write_even_if_full(hash)
  redis.call('HDEL', hash, '')
end
