title = "Rising chance"
description = "Each miss makes a hit likelier, so that 25 % feels like 25 %"
symbols = { "hit", "miss" }

-- For another share of hits, find the rise with:
--   drought-lab exact -r rising.lua --piece hit --solve rise=0..1 --for set_share=0.25
params = { rise = 0.084744091852 }

function start() return { tries = 0 } end

function step(state)
  state.tries = state.tries + 1
  if chance(math.min(1, state.tries * params.rise)) then
    state.tries = 0
    return "hit"
  end
  return "miss"
end
