---@meta
-- # Art and sound
-- Names are those of the files in `art` and `sounds`, without their endings; see [art and sound](art.md). Where `x`
-- and `y` are both integers they mean the middle of that cell, and otherwise an exact point.

---@class Actor
local Actor = {}

---@class Player
local Player = {}

---@class Map
local Map = {}

---Plays one of its sprite's animations once, from the first frame. Nothing happens if the sprite has no such animation.
---@param animation string
function Actor:play(animation) end

---Plays all the frames of a sprite once, for those who see that place.
---@param sprite string
---@param x number
---@param y number
---@param z integer
function Map:effect(sprite, x, y, z) end

---Plays a sound for those who see that place. With a radius it is also heard unseen within it, from roughly that way.
---@param name string
---@param x number
---@param y number
---@param z integer
---@param radius? number
function Map:sound(name, x, y, z, radius) end

---Plays a sound for this player alone.
---@param name string
function Player:sound(name) end

---Fades to a piece of music, which loops, or to silence for nil. It is saved with the player.
---@param name? string
function Player:music(name) end
