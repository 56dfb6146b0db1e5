-- What a world's script has: Lua 5.4 without files, processes or the loading of code, and the engine's table.
std = "lua54"
read_globals = { "terrace" }
not_globals = { "io", "os", "debug", "package", "load", "loadfile", "dofile", "xpcall", "collectgarbage" }

exclude_files = {
  "**/target/**",
  ".build/**",
  -- These are older than this check. The sandbox also uses all that it takes away from scripts.
  "**/internal/lua/sandbox.lua",
  "**/games/blank/scripts/main.lua",
}

-- The annotations declare functions without bodies.
files["**/annotations/*.lua"] = { globals = { "terrace", "require" }, unused_args = false, ignore = { "241" } }
