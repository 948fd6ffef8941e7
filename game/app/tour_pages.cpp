#include "game/screens/screens.hpp"
#include "game/views/pictures.hpp"
#include "game/views/views.hpp"

namespace drought {
namespace {

void note_offer(Menus& menus) {
  menus.profile.remember([](Choices& choices) { choices.tour_offered = true; });
}

MenuPicture charts(Menus& menus) {
  return {260, [&menus, &tour = menus.tour](Canvas& canvas, Rect area) {
            if (area.w > 380 && !menus.profile.settings().reduced_flashing) {
              const double well = 0.45 * area.h;
              draw_well(canvas, {area.x, area.y, well, area.h - 16}, menus.session.game(), false);
              area = {area.x + well + 16, area.y, area.w - well - 16, area.h};
            }
            // A little over what the tallest bar of either will come to.
            constexpr double top = 1.15 * Tour::bot_pieces / piece_kinds;
            const double height = area.h / 2 - 3;
            draw_waits(canvas, {area.x, area.y, area.w, height}, "Dice", tour.dice_dealt(), top);
            draw_waits(canvas, {area.x, area.bottom() - height, area.w, height}, "7-bag",
                       tour.bag_dealt(), top);
          }};
}

}  // namespace

void start_tour(Menus& menus) {
  note_offer(menus);
  menus.tour.start([&menus] {
    menus.to_main();
    menus.push(tour_page, Menus::Purpose::lesson);
  });
}

MenuPage tour_offer_page(Menus& menus) {
  const auto skip = [&menus] {
    note_offer(menus);
    menus.pop();
  };
  return {
      .title = "DROUGHT",
      .subtitle = "Dice or cards?",
      .items = {{"Take the tour", "", "About three minutes", [&menus] { start_tour(menus); }},
                {"Skip", "", "The menu has it, whenever you like", skip}},
      .logo = true,
      .back = skip,
      .paragraphs = {"A drought is a long wait for one piece, and whether you get them depends on "
                     "how the pieces are dealt."}};
}

MenuPage tour_page(Menus& menus) {
  Tour& tour = menus.tour;
  const auto leave = [&menus] { menus.to_main(); };
  MenuPage page{.title = tour.title(), .back = leave, .paragraphs = {tour.sentence()}};
  page.opaque = tour.step() == Tour::Step::about_dice || tour.step() >= Tour::Step::bot_dice;
  if (tour.step() >= Tour::Step::bot_dice) page.picture = charts(menus);
  if (tour.step() == Tour::Step::repeats) {
    page.items = {{"Done", "", "", leave}, {"Try the blind test", "", "", [&menus] {
                                              menus.to_main();
                                              menus.push(blind_test_page, Menus::Purpose::lesson);
                                            }}};
    return page;
  }
  const bool before_a_game =
      tour.step() == Tour::Step::about_dice || tour.step() == Tour::Step::about_bag;
  if (tour.bot_plays()) {
    page.items = {
        {"Faster", "", "", [&menus] { menus.session.clock().set_speed(TickClock::fastest); }}};
  } else {
    page.items = {{before_a_game ? "Play" : "Next", "", "", [&tour] { tour.next(); }}};
  }
  page.items.push_back({"Leave the tour", "", "", leave});
  return page;
}

MenuPage lesson_pause_page(Menus& menus) {
  Session& session = menus.session;
  const bool touring = session.lesson() == Lesson::tour;
  MenuPage page{"Paused",
                touring ? "Dice or cards?" : "Blind test",
                {{"Resume", "", "", [&session] { session.unpause(); }}}};
  if (!touring) {
    page.items.push_back({"Guess now", "", "", [&session] { session.end_game(); }});
  } else if (!menus.tour.bot_plays()) {
    page.items.push_back({"Skip this game", "", "", [&menus] { menus.tour.next(); }});
  }
  page.items.push_back(
      {touring ? "Leave the tour" : "Leave the test", "", "", [&menus] { menus.to_main(); }});
  return page;
}

}  // namespace drought
