title = "Rising chance"
description = "Each miss makes a hit likelier, so that 25 % feels like 25 %"
symbols = { "hit", "miss" }

local rise = 0.084744091852

function start() return { tries = 0 } end

function step(state)
  state.tries = state.tries + 1
  if chance(math.min(1, state.tries * rise)) then
    state.tries = 0
    return "hit"
  end
  return "miss"
end
