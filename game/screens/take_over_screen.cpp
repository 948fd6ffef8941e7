#include "game/screens/screens.hpp"
#include "game/profile/stored_replays.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

MenuItem instead_item(Menus& menus) {
  const std::optional<Randomizer>& instead = menus.chosen_instead;
  return {"Pieces",
          instead ? instead->info().title : "the same",
          instead ? "It deals once the queue that you can see is used up"
                  : "Or pick another randomizer: would you have survived?",
          {},
          [&menus](int step) {
            // The place after the last stands for none.
            const std::vector<Randomizer> all = menus.profile.collection().working();
            const auto place = std::ranges::find(all, menus.chosen_instead) - all.begin();
            const std::size_t next = stepped(place, step, all.size() + 1);
            menus.chosen_instead = next < all.size() ? std::optional(all[next]) : std::nullopt;
          }};
}

void share_replay(Menus& menus) {
  const auto whole = std::make_shared<Playback>(menus.session.viewer()->replay());
  menus.session.errand().start("Making the code", [&menus, whole]() -> Errand::Then {
    play_through(*whole);
    return [&menus, whole] { share_challenge(menus, whole->game()); };
  });
}

}  // namespace

MenuPage take_over_page(Menus& menus) {
  Session& session = menus.session;
  MenuPage page{
      "Take over",
      "From piece " + grouped(session.place_to_take_over() + 1) + ", as practice",
      {{"Play from here", "", "", [&menus] { menus.session.take_over(menus.chosen_instead); }},
       instead_item(menus)}};
  if (session.game().setup().sequence.empty())
    page.items.push_back(share_item(menus, [&menus] { share_replay(menus); }));
  page.items.push_back(menus.back_item());
  return page;
}

}  // namespace drought
