-- Sends calls as fast as they are answered, and counts the answers. Every contender gets this same script.
--
-- Arguments: credentials file, method, body, seconds, calls, path...
-- A $ID in the body becomes a number that is new for each call.
-- The last line of output is the result, in JSON.
--
-- wrk drops the calls in flight when it stops, and those may have won. So the script stops
-- sending first, and ends wrk itself once the last answer is in.

local ffi = require("ffi")
ffi.cdef([[
typedef struct { long seconds, microseconds; } timeval;
int gettimeofday(timeval *now, void *zone);
int getpid(void);
int kill(int pid, int signal);
]])

local SIGINT = 2
local FIRST_ID = 1000000000 -- Ten digits for any run, so that Content-Length is constant.

local find, clock = string.find, ffi.new("timeval")
local credentials, heads = {}, {}
local before_id, after_id, seconds, calls, began, began_cpu

-- Globals, which done() can read from another Lua state. wrk builds one
-- request at start only to check it, which is why sent begins at -1.
sent, answered, ok, won, lost, elapsed, cpu = -1, 0, 0, 0, 0, 0, 0

local function now()
  ffi.C.gettimeofday(clock, nil)
  return tonumber(clock.seconds) + tonumber(clock.microseconds) / 1e6
end

function init(args)
  for line in io.lines(args[1]) do
    credentials[#credentials + 1] = line
  end
  local method, body = args[2], args[3]
  seconds, calls = tonumber(args[4]), tonumber(args[5])

  local tail = "\r\n\r\n"
  if body ~= "" then
    local length = #body:gsub("%$ID", FIRST_ID)
    tail = "\r\nContent-Type: application/json\r\nContent-Length: " .. length .. tail .. body
  end
  before_id, after_id = tail:match("^(.-)%$ID(.*)$")
  before_id = before_id or tail
  for i = 6, #args do
    heads[#heads + 1] = method .. " " .. args[i] .. " HTTP/1.1\r\nHost: " .. wrk.headers.Host .. "\r\nAuthorization: Bearer "
  end
end

local function finished()
  return sent >= calls and elapsed >= seconds
end

function request()
  if sent == 0 then
    began, began_cpu = now(), os.clock()
  elseif finished() then
    return "" -- Nothing is written, so the connection rests.
  end
  sent = sent + 1
  local head, credential = heads[sent % #heads + 1], credentials[sent % #credentials + 1]
  if after_id then
    return head .. credential .. before_id .. (FIRST_ID + sent) .. after_id
  end
  return head .. credential .. before_id
end

function response(status, _, body)
  answered, elapsed = answered + 1, now() - began
  if status == 200 then
    ok = ok + 1
    if after_id and find(body, '"LOST"', 1, true) then
      lost = lost + 1
    elseif after_id and find(body, '"WON"', 1, true) then
      won = won + 1
    end
  end
  if answered == sent and finished() then
    cpu = os.clock() - began_cpu
    ffi.C.kill(ffi.C.getpid(), SIGINT)
  end
end

local worker

function setup(thread)
  worker = thread
end

-- The peak that the parent could read at exit would include the parent's own memory, from before the exec.
local function peak_bytes()
  return 1024 * io.open("/proc/self/status"):read("*a"):match("VmHWM:%s*(%d+)")
end

function done(summary, latency)
  io.write(string.format(
    '{"Sent":%d,"Answered":%d,"OK":%d,"Won":%d,"Lost":%d,"FailedConnects":%d,"Elapsed":%.0f,"CPU":%.0f,"P50":%.0f,"P99":%.0f,"PeakBytes":%d}\n',
    worker:get("sent"), worker:get("answered"), worker:get("ok"), worker:get("won"), worker:get("lost"), summary.errors.connect,
    worker:get("elapsed") * 1e9, worker:get("cpu") * 1e9, latency:percentile(50) * 1e3, latency:percentile(99) * 1e3, peak_bytes()))
end
