-- What a randomizer script may set, and what it is given.
std = "lua54"
globals = { "name", "title", "description", "source", "symbols", "params", "start", "step" }
read_globals = { "pick", "chance" }
