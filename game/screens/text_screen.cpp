#include "game/screens/open.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Returns the end of the text, which is where the typing is, in groups that can be checked by eye.
std::string shown_typing(const std::string& text) {
  constexpr std::size_t most = 120;
  constexpr std::size_t group = 24;
  const std::vector<std::string> letters = each_character(text);
  std::string shown = letters.size() > most ? "... " : "";
  std::size_t run = 0;
  for (const std::string& letter : std::span(letters).last(std::min(letters.size(), most))) {
    if (run >= group) shown += ' ';
    run = letter == " " || shown.ends_with(' ') ? 1 : run + 1;
    shown += letter;
  }
  return shown + "_";
}

class TextScreen final : public Screen {
 public:
  TextScreen(Screens& screens, TextQuestion question)
      : Screen(screens), question_(std::move(question)) {
    if (in_dialog_) screens.profile.host().ask(question_.title, question_.text);
  }

  std::string* typed_text() override { return in_dialog_ ? nullptr : &question_.text; }

  bool capture(const Stroke& stroke) override {
    if (in_dialog_ || stroke.device != Device::keyboard || !stroke.pressed) return false;
    if (stroke.code == SDL_SCANCODE_BACKSPACE) erase_last();
    return stroke.menu == MenuKey::none;  // No shortcut works while the player types.
  }

  bool paste(const std::string& text) override {
    if (in_dialog_) {
      screens_.pop();
      if (!text.empty()) question_.accept(text);
    } else if (question_.is_code && trimmed(text).find('\n') != std::string_view::npos) {
      question_.accept(text);  // The field has one line, and a recording needs all of its own.
    } else {
      question_.text = printable(trimmed(text));
    }
    return true;
  }

  MenuPage page() override {
    static constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    MenuPage page{question_.title};
    if (!in_dialog_) {
      page.subtitle = tr("Type it, or paste it with Ctrl+V");
      page.paragraphs = {shown_typing(question_.text)};
      page.items = {
          {"done", tr("Done"), "", "", [this] { finish(); }},
          {"add", tr("Add a letter"), std::string(1, letters[letter_]), "",
           [this] { question_.text += letters[letter_]; },
           [this](int step) { letter_ = stepped(letter_, step, letters.size()); }},
          {"delete", tr("Delete a letter"), "", "", [this] { erase_last(); }},
          {"clear", tr_in("text field", "Clear"), "", "", [this] { question_.text.clear(); }}};
    }
    if (!screens_.profile.host().ask) {  // A browser gives up its clipboard only to Ctrl+V.
      page.items.insert(page.items.begin() + 1,
                        {"paste", tr("Paste"), "", "", [this] { paste(clipboard_text()); }});
    }
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  void finish() {
    if (!question_.is_code) screens_.pop();
    question_.accept(question_.text);
  }

  void erase_last() {
    if (const auto letters = each_character(question_.text); !letters.empty())
      question_.text.resize(question_.text.size() - letters.back().size());
  }

  TextQuestion question_;
  /// A browser asks in a dialog of its own, which a gamepad cannot work.
  bool in_dialog_ = screens_.profile.host().ask && screens_.device != Device::pad;
  int letter_ = 0;
};

}  // namespace

void ask_for_text(Screens& screens, TextQuestion question) {
  screens.stage().pause();
  question.text = printable(question.text);
  screens.push<TextScreen>(std::move(question));
}

}  // namespace drought
