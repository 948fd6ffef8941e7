#include "randomizers/catalogue/script_file.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

bool ScriptFile::is_named(std::string_view file) {
  // Notepad adds ".txt" to a name, and Windows then hides that.
  return lower_case(file).ends_with(".lua") || lower_case(file).ends_with(".lua.txt");
}

ScriptFile ScriptFile::from_bytes(std::string_view bytes, std::string_view file) {
  const std::string text = utf8::replace_invalid(TextDecoder().decode(bytes));
  refuse_unmarked_utf16(text, printable(file));
  ScriptFile script{printable(std::filesystem::path(file).filename().string())};
  if (lower_case(script.name).ends_with(".lua.txt")) script.name.resize(script.name.size() - 4);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text.compare(i, 2, "\r\n") != 0) script.code += text[i] == '\r' ? '\n' : text[i];
  }
  if (script.code.starts_with("#!")) script.code.insert(0, "--");
  if (script.code.size() > max_bytes) {
    throw BadInput(tr("{file} is larger than the limit of {limit} kB for a script", printable(file),
                      max_bytes / 1000));
  }
  return script;
}

std::optional<ScriptFile> ScriptFile::in(const Field& definition) {
  if (lower_case(definition.text_or("kind", "")) != "script") return std::nullopt;
  const int format = definition.find("format")
                         ? read_format(definition, static_cast<int>(ScriptMath::precise))
                         : 1;
  definition.allow_only({"kind", "file", "code", "format"});
  ScriptFile script = from_bytes(definition.at("code").text(), definition.at("file").text());
  script.math = static_cast<ScriptMath>(format);
  return script;
}

std::optional<ScriptFile> ScriptFile::of(const Randomizer& randomizer) {
  if (!randomizer.scripted()) return std::nullopt;
  return in(Field::parse(randomizer.info().definition, randomizer.name()));
}

std::string ScriptFile::definition() const {
  return fmt::format("format = {}\nkind = \"script\"\nfile = {}\ncode = {}\n",
                     static_cast<int>(math), toml_string(name), toml_string(code));
}

std::string_view ScriptFile::without_format(std::string_view definition) {
  return definition.starts_with("format = 2\nkind = \"script\"\n")
             ? definition.substr(definition.find('\n') + 1)
             : definition;
}

}  // namespace drought
