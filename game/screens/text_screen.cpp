#include "game/app/prompt.hpp"

#include <utility>

#include "game/screens/screens.hpp"
#include "game/screens/parts/inbox.hpp"

namespace drought {
namespace {

std::string clipboard_text() {
  const Owned<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

bool continues_a_character(char byte) { return (byte & 0xC0) == 0x80; }

/// Its end, which is where the typing is, in groups that can be checked by eye.
std::string typed_text(const std::string& text) {
  constexpr std::size_t most = 120;
  constexpr std::size_t group = 24;
  std::size_t from = text.size() - std::min(text.size(), most);
  while (continues_a_character(text[from])) ++from;
  std::string shown = from > 0 ? "... " : "";
  std::size_t run = 0;
  for (const char byte : text.substr(from)) {
    if (run >= group && !continues_a_character(byte)) shown += ' ';
    run = byte == ' ' || shown.ends_with(' ') ? 1 : run + 1;
    shown += byte;
  }
  return shown + "_";
}

}  // namespace

void Prompt::ask(Question question) {
  question_ = std::move(question);
  menus_.session.pause();
  menus_.follow_phase();
  if (const auto& dialog = menus_.profile.host().ask; dialog && menus_.device != Device::pad) {
    awaiting_dialog_ = true;
    dialog(question_.title, question_.text);
  } else {
    menus_.push([this](Menus&) { return page(); }, Menus::Purpose::prompt);
  }
}

void Prompt::ask_for_code() {
  ask({"Enter a code", last_code_, [this](const std::string& code) { take_code(code); }, true});
}

void Prompt::take_code(const std::string& code) {
  last_code_ = trimmed(code).find('\n') == std::string_view::npos ? code : "";
  enter_text(code, menus_.session, menus_.profile);
}

void Prompt::take_pasted(const std::string& text) {
  // The field has one line, and a recording may need all of its own.
  const bool fits = !question_.stays || trimmed(text).find('\n') == std::string_view::npos;
  if (std::exchange(awaiting_dialog_, false)) {
    if (!text.empty()) question_.accept(text);
  } else if (menus_.typing() && fits) {
    question_.text = printable(trimmed(text));
  } else {
    take_code(text);
  }
}

void Prompt::erase_last() {
  std::string& text = question_.text;
  while (!text.empty() && continues_a_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

void Prompt::handle(const SDL_Event& event) {
  if (event.type == SDL_DROPTEXT) take_pasted(Owned<char, SDL_free>(event.drop.file).get());
  if (event.type == SDL_TEXTINPUT && menus_.typing()) question_.text += printable(event.text.text);
  if (event.type != SDL_KEYDOWN || !menus_.open() || menus_.rebinding) return;
  const SDL_Keysym& key = event.key.keysym;
  if (key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && event.key.repeat == 0)
    take_pasted(clipboard_text());
  if (key.scancode == SDL_SCANCODE_BACKSPACE && menus_.typing()) erase_last();
}

void Prompt::advance() {
  if (std::exchange(typing_, menus_.typing()) == menus_.typing()) return;
  typing_ ? SDL_StartTextInput() : SDL_StopTextInput();
}

MenuPage Prompt::page() {
  static constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
  const auto done = [this] {
    if (!question_.stays) menus_.pop();
    question_.accept(question_.text);
  };
  MenuPage page{.title = question_.title,
                .subtitle = "Type it, or paste it with Ctrl+V",
                .items = {{"Done", "", "", done},
                          {"Add a letter", std::string(1, letters[letter_]), "",
                           [this] { question_.text += letters[letter_]; },
                           [this](int step) { letter_ = stepped(letter_, step, letters.size()); }},
                          {"Delete a letter", "", "", [this] { erase_last(); }},
                          {"Clear", "", "", [this] { question_.text.clear(); }},
                          menus_.back_item()},
                .paragraphs = {typed_text(question_.text)}};
  if (!menus_.profile.host().ask) {  // a browser gives up its clipboard only to Ctrl+V
    page.items.insert(page.items.begin() + 1,
                      {"Paste", "", "", [this] { take_pasted(clipboard_text()); }});
  }
  return page;
}

}  // namespace drought
