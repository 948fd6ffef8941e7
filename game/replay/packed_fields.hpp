#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "game/replay/setup_fields.hpp"

// A Setup's fields as compact bytes. docs/files.md has the layout.

namespace drought {

/// Packs the fields for which `wanted` returns true.
std::string pack_fields(const Setup& setup, const std::function<bool(const SetupField&)>& wanted);

/// Reads the fields that a challenge code of this version holds. Throws BadInput with the cause.
Setup unpack_fields(std::string_view bytes, int code_version);

}  // namespace drought
