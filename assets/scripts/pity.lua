title = "Pity timer"
description = "0.6 % up to pull 73, then 6 points more each pull, and certain at 90"
symbols = { "hit", "miss" }

function start() return { pulls = 0 } end

function step(state)
  state.pulls = state.pulls + 1
  if chance(math.min(1, 0.006 + 0.06 * math.max(0, state.pulls - 73))) then
    state.pulls = 0
    return "hit"
  end
  return "miss"
end
