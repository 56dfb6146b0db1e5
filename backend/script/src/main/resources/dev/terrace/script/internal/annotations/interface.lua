---@meta
-- # Interface
-- [The guide](interface.md) has examples. All text is plain. What a script has shown closes when it is reloaded.

---@class Actor
local Actor = {}

---@class Player
local Player = {}

---@alias Colour string|integer

---@class DialogueText
---@field text string
---@field title? string Who speaks.
---@field icon? string Its picture.

---@class Widget
---@field text? string|number Makes it a text, which wraps. A bare string does too.
---@field icon? string Makes it a picture, or gives a button one.
---@field bar? number Makes it a bar with this value.
---@field button? string|number Makes it a button with this label.
---@field row? (Widget|string|false)[] Makes it a row of these.
---@field column? (Widget|string|false)[] Makes it a column of these.
---@field grid? (Widget|string|false)[] Makes it a table of these, filled line by line.
---@field columns? integer Of a grid.
---@field size? "small"|"normal"|"large"|integer Of a text, or the side of an icon in pixels.
---@field colour? Colour Of a text or a bar: `"#rrggbb"`, or a name such as `"red"`.
---@field most? number Of a bar. It is 1 if left out.
---@field label? string|number Written on a bar.
---@field id? string What a button does. `on_press` gets it, or else the label.
---@field key? string The letter or digit that presses a button.
---@field tip? string Shown while a button is pointed at.
---@field enabled? boolean Whether a button can be pressed.
---@field selected? boolean Draws a button as the chosen one.
---@field on_press? fun(player: Player, id: string) Of a button.

---@class Panel
---@field at? "centre"|"top_left"|"top"|"top_right"|"left"|"right"|"bottom_left"|"bottom"|"bottom_right"
---@field title? string
---@field width? integer In pixels. If it is left out, the panel fits what it holds.
---@field closable? boolean Whether the player may close it. If it is left out, only in the centre.
---@field on_press? fun(player: Player, id: string) For the buttons that have none of their own.
---@field on_close? fun(player: Player) The player has closed it, or has left.

---@alias HudPart "flight"|"use"|"talk"|"examine"|"view"|"status"|"minimap"|"name_tags"|"action_bar"

---@class InterfaceStyle
---@field hide? HudPart[] The parts of the stock HUD that the game does not use.
---@field background? Colour
---@field text? Colour
---@field accent? Colour

---Opens a dialogue, in place of any other. The callback gets the choice and its number, or nil if the dialogue is
---dismissed or replaced, or the player leaves. With no choices it offers OK.
---@param text string|DialogueText
---@param choices? string[]
---@param callback? fun(choice: string?, number: integer?)
function Player:ask(text, choices, callback) end

---The same for a line of text, which is the player's own and untrusted.
---@param text string|DialogueText
---@param callback fun(line: string?)
function Player:prompt(text, callback) end

---Shows a list of widgets, which may also have the fields of a panel. Showing it again sends only what changed.
---@param name string
---@param panel Panel
function Player:show(name, panel) end

---Takes a panel away, and does not call its `on_close`.
---@param name string
function Player:hide(name) end

---Whether that panel is open.
---@param name string
---@return boolean
function Player:is_showing(name) end

---Puts a bar over its head, for all who see it. It is saved with the actor. A value of nil takes it away.
---@param name string
---@param value? number
---@param most? number
---@param colour? Colour
function Actor:set_bar(name, value, most, colour) end

---Shows text over it for a moment. It rises if it has a colour or starts with a sign or a digit, and is otherwise a
---speech bubble.
---@param text string|number
---@param colour? Colour
function Actor:float(text, colour) end

---Sets the colours of every player's HUD, and hides parts of it, for as long as the script runs.
---@param style InterfaceStyle
function terrace.set_interface(style) end

---It has selected actors with a dragged box or a click. They are all in its sight, and may be none. Handling this event
---turns selection on.
---@param event "select"
---@param handler fun(player: Player, actors: (Player|Npc)[])
---@return Registration
function terrace.on(event, handler) end
