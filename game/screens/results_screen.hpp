#pragma once

#include "game/screens/game_screen.hpp"

namespace drought {

/// What the results of one well and of two have in common. They stand over the finished match.
class ResultsScreen : public Screen {
 public:
  void press(const Stroke& stroke) override;

 protected:
  ResultsScreen(Screens& screens, GameScreen& played);

  MenuItem watch_item(std::size_t side, const std::string& label);
  MenuItem download_item(const std::string& label);
  /// Returns the page with the remark on the player's record, and the ways out.
  MenuPage finished(MenuPage page);

  GameScreen& played_;

 private:
  std::string remark_on_record() const;
};

}  // namespace drought
