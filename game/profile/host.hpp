#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "randomizers/io/remedy.hpp"
#include "randomizers/language/language.hpp"

namespace drought {

/// What the screens need to know of where the game runs. The defaults are those of a desktop.
struct Host {
  /// This is given each warning, for the terminal or the browser's console.
  std::function<void(const std::string&)> log = [](const std::string&) {};
  /// Returns a sentence that tells the player how to change a setting that the menus do not have.
  std::function<std::string(const Remedy&)> advise;
  bool can_quit = true;
  /// If this is set, the game shows its touch buttons before it has seen a finger.
  bool touch_screen = false;

  /// These are the languages that the system or the browser prefers, as tags such as "pt-BR".
  std::vector<std::string> system_languages;
  /// Unless this is empty, it is the latest choice of a language on either page of the site, as the
  /// setting would have it. It takes the setting's place.
  std::string shared_language;
  /// If a flag has named a language, this is it. It holds until the player chooses another.
  const Language* given_language = nullptr;
  /// This is told the code of the language at the start, and whenever that changes. It is also told
  /// each choice that the player makes, with an empty code for the system's language.
  std::function<void(const std::string& code, bool chosen)> language_changed =
      [](const std::string&, bool) {};

  /// Copies and backups are saved here or, if this is empty, within the game's own folder.
  std::filesystem::path downloads;

  enum class Storage { lasting, may_be_cleared, ends_with_the_visit };
  /// Returns how far the player can rely on what is stored.
  std::function<Storage()> storage = [] { return Storage::lasting; };

  /// Goes to the lab's page, on a host that has one.
  std::function<void()> open_lab;

  // A host has the next two if the player cannot reach the game's folder.
  /// Asks for a file, which then arrives as if it had been dropped.
  std::function<void()> pick_file;
  std::function<void(const std::string& name, const std::string& bytes)> download;

  // A host has the next two if the program has no clipboard or keyboard of its own.
  /// Copies a link to a challenge, and tells the player once it has.
  std::function<void(const std::string& code)> share;
  /// Asks for a line of text. The answer arrives as dropped text, which is empty if there is none.
  std::function<void(const std::string& title, const std::string& text)> ask;
};

}  // namespace drought
