-- Runs first in each script's state, and decides what the script can reach. Sandbox.java is its other half.
local call_java, file, limits = ...

local CHECK_INTERVAL_INSTRUCTIONS = 1000
local own_files = {} -- the script and its modules, by the names of their chunks

-- The script can change the library tables, so all that is needed here is taken out of them now.
local sethook, getinfo, clock = debug.sethook, debug.getinfo, os.time
local create, resume, close, yield = coroutine.create, coroutine.resume, coroutine.close, coroutine.yield
local running, status = coroutine.running, coroutine.status
local find, match, rep, concat = string.find, string.match, string.rep, table.concat
local math_type = math.type

local sandbox = {
  handles = setmetatable({}, { __mode = "v" }), -- by key, so that one thing is always the same table
  targets = setmetatable({}, { __mode = "k" }), -- the Java side of each handle, out of the script's reach
  kinds = {},
  passed_limit = false,
}

local function with_place(message)
  for level = 2, 200 do
    local frame = getinfo(level, "Sl")
    if not frame then break end
    if own_files[frame.source] then return own_files[frame.source] .. ":" .. frame.currentline .. ": " .. message end
  end
  return message
end

local function fail(message)
  error(with_place(message), 0)
end

-- Limits

local tick, spent = nil, 0
local started -- when the present call of the script began, or nil between calls
local late -- when that call was first found to be in its last second or past it
local doom -- why the script must stop
local check

-- From here on every instruction raises the error again, so pcall cannot swallow it.
local function stop(reason)
  sandbox.passed_limit = true
  doom = doom or with_place(reason)
  sethook(check, "", 1)
  error(doom, 0)
end

local function reserve(bytes)
  local function fits() return collectgarbage("count") * 1024 + bytes <= limits.memory_mib << 20 end
  if not fits() then
    collectgarbage()
    if not fits() then stop("it needs more than " .. limits.memory_mib .. " MiB of memory") end
  end
end

-- The last second counts from when it is noticed, so that a process which was suspended loses no script.
local function is_out_of_time()
  local now = clock()
  if now - started < limits.seconds - 1 then return false end
  late = late or now
  return now - late > 1
end

function check()
  if doom then stop() end
  if not started then return end
  spent = spent + CHECK_INTERVAL_INSTRUCTIONS
  if spent > limits.instructions then
    stop("it ran more than " .. limits.instructions .. " instructions in one tick; is this an endless loop?")
  elseif getinfo(limits.call_depth, "") then
    stop("its calls are more than " .. limits.call_depth .. " deep; is this an endless recursion?")
  elseif is_out_of_time() then
    stop("it ran for more than " .. limits.seconds .. " seconds; is this an endless loop?")
  end
  reserve(0)
  sethook(check, "", CHECK_INTERVAL_INSTRUCTIONS)
end

-- A string that doubles fills any memory between two checks, so each collection brings the next check forward.
local sentinel = {}
function sentinel.__gc()
  sethook(check, "", 1)
  setmetatable({}, sentinel)
end
setmetatable({}, sentinel)

-- Libraries

local env = { coroutine = coroutine, math = math, string = string, table = table, utf8 = utf8, terrace = {} }
env._G = env
for name in ([[_VERSION assert error getmetatable ipairs next pairs pcall rawequal rawget rawlen rawset select
    tonumber tostring type]]):gmatch("%S+") do
  env[name] = _G[name]
end
string.dump = nil

local function results(ok, ...)
  if not ok then fail((...)) end
  return ...
end

-- No hook runs in a finalizer, so nothing could stop one.
function env.setmetatable(value, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then fail("__gc is not available") end
  return results(pcall(setmetatable, value, metatable))
end

local function length_of(text)
  return (type(text) == "string" or math_type(text)) and #tostring(text) or 0
end

function string.rep(text, count, separator)
  reserve((length_of(text) + length_of(separator)) * 1.0 * (tonumber(count) or 0))
  return results(pcall(rep, text, count, separator))
end

function table.concat(list, separator, first, last)
  local bytes, separator_bytes = 0, length_of(separator)
  for i = 1, type(list) == "table" and #list or 0 do
    if i >= (tonumber(first) or 1) and i <= (tonumber(last) or i) then
      bytes = bytes + length_of(list[i]) + separator_bytes
    end
  end
  reserve(bytes)
  return results(pcall(concat, list, separator, first, last))
end

local function unless_doomed(...)
  if doom then stop() end
  return ...
end

-- A hook belongs to one coroutine.
function coroutine.create(body)
  local thread = results(pcall(create, body))
  sethook(thread, check, "", CHECK_INTERVAL_INSTRUCTIONS)
  return thread
end
local create_watched = coroutine.create

function coroutine.resume(...) return unless_doomed(resume(...)) end

function coroutine.close(...) return unless_doomed(close(...)) end

function coroutine.wrap(body)
  local thread = create_watched(body)
  local function finish(ok, ...)
    if ok then return ... end
    if status(thread) == "dead" then unless_doomed(close(thread)) end
    error((...), 0)
  end
  return function(...) return finish(unless_doomed(resume(thread, ...))) end
end

-- The engine's functions

-- The bridge holds on to every coroutine that calls Java, so one calls it on behalf of them all.
local function serve(...) return serve(yield(call_java(...))) end
local porter = create(serve)

local numbers = {} -- of the functions, by name; a number is quicker to hand over

local function call(number, ...)
  local last = select(-1, number, ...)
  spent = spent + limits.instructions_per_call + (type(last) == "string" and #last * limits.instructions_per_byte or 0)
  local _, is_main = running()
  if is_main then return results(call_java(number, ...)) end
  return results(select(2, unless_doomed(resume(porter, number, ...))))
end

function env.print(...)
  local words = { ... }
  for i = 1, select("#", ...) do words[i] = tostring(words[i]) end
  call(numbers.print, concat(words, " "))
end

local function kind_named(name)
  sandbox.kinds[name] = sandbox.kinds[name] or { __name = name, __index = {} }
  return sandbox.kinds[name]
end

function sandbox.bind(names)
  for number, name in ipairs(names) do
    numbers[name] = number
    local owner, mark, member = match(name, "^(%a+)([.:])(.+)$")
    if owner then
      local home = mark == "." and env[owner] or kind_named(owner).__index
      home[member] = function(...) return call(number, ...) end
    end
  end
end

local function compile(source, source_file)
  own_files["@" .. source_file] = source_file
  local chunk, problem = load(source, "@" .. source_file, "t", env)
  return chunk or error(problem, 0)
end

function sandbox.compile(source) return compile(source, file) end

-- Modules

local by_name, by_file = {}, {} -- what each module returned; "a.b" and "a/b" are one file
local loading = {} -- the files whose top levels are running, outermost first

function env.require(name)
  if by_name[name] ~= nil then return by_name[name] end
  local module_file, source = call(numbers.require, name)
  if by_file[module_file] == nil then
    local depth = #loading + 1
    for i = 1, depth - 1 do
      if loading[i] == module_file then
        fail("require: modules require each other: " .. concat(loading, " > ", i) .. " > " .. module_file)
      end
    end
    loading[depth] = module_file
    -- This also runs if the module raises an error, which a pcall here would rob of its line.
    local _ <close> = setmetatable({}, { __close = function()
      for i = #loading, depth, -1 do loading[i] = nil end
    end })
    local value = compile(source, module_file)(name, module_file)
    if value == nil then value = true end
    by_file[module_file] = value
  end
  by_name[name] = by_file[module_file]
  return by_name[name]
end

-- Calls from Java

local function describe(problem)
  if type(problem) ~= "string" and not math_type(problem) then problem = "an error that is a " .. type(problem) end
  return find(problem, "%.[Ll][Uu][Aa]:%d+: ") and problem or with_place(problem)
end

function sandbox.run(now, body, ...)
  if now ~= tick then tick, spent = now, 0 end
  started, late = clock(), nil
  local ok, result = xpcall(body, describe, ...)
  started = nil
  if not ok then error(doom or result, 0) end
  return type(result) == "string" and result or nil
end

sethook(check, "", CHECK_INTERVAL_INSTRUCTIONS)
return sandbox
