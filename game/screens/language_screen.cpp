#include <algorithm>

#include "game/screens/open.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/translations/translations.hpp"

namespace drought {
namespace {

MenuPage language_page(Screens& screens) {
  const LanguageChoice& choice = screens.language;
  const auto chooses = [&](const Language* chosen) {
    return [&screens, chosen] {
      screens.language.choose(chosen);
      screens.pop();
    };
  };
  MenuPage page{.title = tr("Language")};
  page.paragraphs = {
      tr("The translations are model-made, and may have mistakes. Corrections are welcome: see "
         "docs/translating.md in Drought's source.")};
  if (find_language(language().code()) != &language())  // A translator is trying a catalogue.
    page.items.push_back(
        {"tried", language().name(), tr_in("a language", "in use"), "", [&] { screens.pop(); }});
  for (const Language& one : languages()) {
    const bool in_use = !choice.follows_system() && &one == &language();
    page.items.push_back(
        {one.code(), one.name(), in_use ? tr_in("a language", "in use") : "", "", chooses(&one)});
  }
  page.items.push_back({"auto", tr_in("a language", "Automatic"),
                        choice.follows_system() ? tr_in("a language", "in use") : "",
                        tr("Use the language of your system or browser"), chooses(nullptr)});
  page.items.push_back(screens.back_item());
  return page;
}

void step_language(Screens& screens, int step) {
  const std::span<const Language> all = languages();
  const auto now = std::ranges::find(all, language().code(), &Language::code);
  screens.language.choose(&all[stepped(now - all.begin(), step, all.size())]);
}

}  // namespace

MenuItem language_item(Screens& screens) {
  // Someone who cannot read this screen can still find their own language's name.
  std::vector<std::string> names;
  for (const Language& one : languages()) names.push_back(one.name());
  const auto open = [&screens] {
    screens.push<PageScreen>([&screens] { return language_page(screens); }).cursor.id =
        screens.language.follows_system() ? "auto" : language().code();
  };
  return {
      "language",           tr("Language"), language().name(),
      joined(names, " · "), open,           [&screens](int step) { step_language(screens, step); }};
}

}  // namespace drought
