#pragma once

#include <SDL.h>

#include "game/views/menu_view.hpp"

namespace drought {

class Menus;

/// A line of text from the player: typed, pasted or picked letter by letter, or in a browser, given
/// to the page's own dialog, unless a gamepad asked. Text that comes unasked is taken for a
/// challenge code or a recording.
class Prompt {
 public:
  struct Question {
    std::string title;
    std::string text;
    std::function<void(const std::string&)> accept;
    /// Its page stays open after an answer, in case that has to be corrected.
    bool stays = false;
  };

  explicit Prompt(Menus& menus) : menus_(menus) {}

  void ask(Question question);
  void ask_for_code();
  void handle(const SDL_Event& event);
  /// Call it every frame. The system's text input is on only while it is wanted.
  void advance();

 private:
  void take_pasted(const std::string& text);
  void take_code(const std::string& code);
  void erase_last();
  MenuPage page();

  Menus& menus_;
  Question question_;
  bool awaiting_dialog_ = false;
  bool typing_ = false;
  int letter_ = 0;
  std::string last_code_;
};

}  // namespace drought
