-- Fails unless scripts can read the replication id.
--
-- Reply the eviction policy

replication_id()
return string.match(redis.call('INFO', 'memory'), 'maxmemory_policy:([%w-]+)') or ''
