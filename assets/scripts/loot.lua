symbols = { "common", "rare", "epic", "legendary", "featured" }
params = { base = 0.006, soft_pity = 73, rise = 0.06, featured = 0.5 }

function start() return { pulls = 0, since_epic = 0, owed = false } end

function step(state)
  state.pulls = state.pulls + 1
  state.since_epic = math.min(10, state.since_epic + 1)
  if chance(math.min(1, params.base + params.rise * math.max(0, state.pulls - params.soft_pity))) then
    local won = state.owed or chance(params.featured)
    state.pulls, state.owed = 0, not won
    return won and "featured" or "legendary"
  end
  local drop = state.since_epic == 10 and "epic" or pick({ common = 70, rare = 25, epic = 4.4 })
  if drop == "epic" then state.since_epic = 0 end
  return drop
end
