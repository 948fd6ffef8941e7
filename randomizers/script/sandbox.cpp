#include "randomizers/script/sandbox.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>

#include "randomizers/core/progress.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::script {
namespace {

constexpr int instructions_per_hook = 50;
constexpr int hooks_per_report = 100;
/// Lua starts its messages with this and a line number. It is not the file's name, because a script
/// can read messages, and renaming the file must not change what it deals.
constexpr std::string_view chunk_prefix = "script:";
/// Lua allocates this much for a string's header and its closing zero.
constexpr std::size_t string_overhead = 2 * sizeof(void*) + 9;

int line_from(lua_State* lua, int level) {
  for (lua_Debug frame; lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "l", &frame);
    if (frame.currentline > 0) return frame.currentline;
  }
  return 0;
}

/// Returns true if the outermost frame has a parameter, and no tail call has replaced it.
bool returns_from_call(lua_State* lua, lua_Debug* frame) {
  lua_getinfo(lua, "tu", frame);
  return frame->istailcall == 0 && frame->nparams > 0;
}

/// Returns the value at the top of the stack, much as it would be written in Lua.
std::string shown(lua_State* lua, int depth) {
  std::vector<Key> keys;
  if (const std::optional<Key> plain = Key::at(lua, -1)) return plain->as_text();
  if (!lua_istable(lua, -1) || depth == 0 || !append_keys(lua, -1, keys))
    return luaL_typename(lua, -1);
  std::vector<std::string> fields;
  for (const Key& key : std::span(keys).first(std::min<std::size_t>(keys.size(), 32))) {
    key.push(lua);
    lua_rawget(lua, -2);
    const bool listed = key.type == Key::Type::integer && key.integer == std::ssize(fields) + 1;
    fields.push_back((listed ? "" : key.as_text() + " = ") + shown(lua, depth - 1));
    lua_pop(lua, 1);
  }
  return "{ " + joined(fields) + " }";
}

/// Words one of Lua's own errors, with a plainer cause for two common mistakes.
std::string explained(std::string_view cause) {
  for (const char* name : {"os", "io", "require", "load", "loadfile", "dofile", "package", "debug",
                           "coroutine", "setmetatable", "getmetatable", "collectgarbage"}) {
    if (cause.ends_with(fmt::format("nil value (global '{}')", name)))
      return tr(
          "'{name}' is not available: scripts have no files, loading, clock, coroutines or "
          "metatables",
          name);
  }
  if (cause.find("near '<\\") != std::string_view::npos) {
    // Translators: {error} is in Lua's own English, and ends with the code of a character.
    return tr(
        "{error}, a character that is not plain ASCII, such as a curly quote or a no-break space",
        cause);
  }
  // Translators: {error} is in Lua's own English. Say before it that the script has an error.
  return tr_in("an error from Lua", "{error}", cause);
}

}  // namespace

Sandbox::Sandbox() : lua_(lua_newstate(allocate, this), lua_close) {
  if (!lua_ || lua_checkstack(lua(), 400) == 0) throw std::bad_alloc();
  thread_ = lua_newthread(lua());
}

Sandbox& Sandbox::of(lua_State* lua) {
  void* self = nullptr;
  lua_getallocf(lua, &self);
  return *static_cast<Sandbox*>(self);
}

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t size) {
  if (size == 0) {
    std::free(block);
    return nullptr;
  }
  Sandbox& box = *static_cast<Sandbox*>(self);
  // For a new block, Lua gives its type in place of a size.
  const std::size_t had = block != nullptr ? old_size : 0;
  if (box.budgeted_ && size > had) {
    if (box.spent_ != Spent::nothing) return nullptr;
    box.bytes_ += std::min(size - had, max_block);
    if (block == nullptr && old_size == LUA_TSTRING && size > max_string + string_overhead) {
      box.spent_ = Spent::string;
    } else if (size > max_block) {
      box.spent_ = Spent::block;
    } else if (box.bytes_ > max_bytes) {
      box.spent_ = Spent::bytes;
    }
    if (box.spent_ != Spent::nothing) return nullptr;
  }
  return std::realloc(block, size);
}

void Sandbox::hook(lua_State* lua, lua_Debug* event) {
  Sandbox& box = of(lua);
  if (event->event == LUA_HOOKCOUNT) {
    box.charge(instructions_per_hook);
    // Some instructions are slow, so without this report a cancel could wait for seconds.
    if (++box.hooks_ % hooks_per_report == 0)
      box.protect([] { report_progress({Activity::running_script}); });
  } else if (const int line = line_from(lua, event->event == LUA_HOOKRET ? 1 : 0)) {
    if (box.on_line) box.protect([&] { box.on_line(line); });
  } else if (box.on_return && event->event == LUA_HOOKRET && returns_from_call(lua, event) &&
             lua_getlocal(lua, event, 1) != nullptr) {
    box.protect([&] { box.on_return(lua); });
    lua_pop(lua, 1);
  }
}

void Sandbox::charge(double instructions) {
  // A NaN fails this test too. If it were added to the count, it would turn the limit off.
  if (instructions > 0) instructions_ += instructions;
  if (instructions_ > max_instructions && spent_ == Spent::nothing) spent_ = Spent::instructions;
  raise_if_stopped();
}

void Sandbox::raise_if_stopped() {
  if (spent_ == Spent::nothing && !thrown_) return;
  lua_pushnil(thread_);
  lua_error(thread_);
}

void Sandbox::load(std::string_view code) {
  // Compiling takes memory in proportion to the code, so it needs no budget.
  if (luaL_loadbufferx(lua(), code.data(), code.size(), "=script", "t") != LUA_OK) fail(lua());
}

void Sandbox::call(int arguments) {
  lua_xmove(lua(), thread_, arguments + 1);
  lua_sethook(
      thread_, hook,
      LUA_MASKCOUNT | (on_line ? LUA_MASKLINE | LUA_MASKRET : 0) | (on_return ? LUA_MASKRET : 0),
      instructions_per_hook);
  answers.clear();
  instructions_ = 0;
  bytes_ = 0;
  budgeted_ = true;
  int results = 0;
  const int status = lua_resume(thread_, nullptr, arguments, &results);
  budgeted_ = false;
  if (thrown_) std::rethrow_exception(thrown_);
  if (status != LUA_OK || spent_ != Spent::nothing) fail(thread_);
  lua_settop(thread_, 1);
  lua_xmove(thread_, lua(), 1);
}

int Sandbox::failed_at() const { return line_from(thread_, 0); }

void Sandbox::fail(lua_State* lua) const {
  switch (spent_) {
    case Spent::instructions:
      throw Fault(tr_n("the script passed its limit of {count} instruction for one piece; does a "
                       "loop never end?",
                       "the script passed its limit of {count} instructions for one piece; does a "
                       "loop never end?",
                       static_cast<std::uint64_t>(max_instructions)),
                  failed_at());
    case Spent::bytes:
      throw Fault(
          tr("the script passed its limit of {limit} MB of memory for one piece", max_bytes >> 20),
          failed_at());
    case Spent::string:
      throw Fault(
          tr_n("the script passed its limit of {count} byte of memory for one string",
               "the script passed its limit of {count} bytes of memory for one string", max_string),
          failed_at());
    case Spent::block:
      throw Fault(tr("the script passed its limit of {limit} kB of memory for one table, or for "
                     "calls within calls",
                     max_block >> 10),
                  failed_at());
    case Spent::nothing: break;
  }
  const std::optional<Key> error = Key::at(lua, -1);
  if (!error || error->text.empty()) {
    lua_xmove(lua, lua_.get(), 1);
    throw Fault(tr("the script raised {value}", shown(lua_.get(), 3)), failed_at());
  }
  std::string_view cause = error->text;
  int line = failed_at();
  if (cause.starts_with(chunk_prefix)) {
    const char* end = cause.data() + cause.size();
    cause = {std::from_chars(cause.data() + chunk_prefix.size(), end, line).ptr, end};
    if (cause.starts_with(": ")) cause.remove_prefix(2);
  }
  throw Fault(cause == raised_.english ? raised_.translated : explained(cause), line);
}

}  // namespace drought::script
