#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace drought::web {

/// Calls the page's script. game/web/page/drought.d.ts lists what it offers.
template <class Result = void, class... Arguments>
Result page(const char* function, Arguments&&... arguments) {
  return emscripten::val::module_property("page").call<Result>(
      function, std::forward<Arguments>(arguments)...);
}

/// Returns a Uint8Array over the bytes themselves, which the script must not keep.
inline emscripten::val view_of(std::string_view bytes) {
  return emscripten::val(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace drought::web
