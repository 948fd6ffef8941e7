#pragma once

#include <functional>
#include <string>

#include "game/work/jobs.hpp"

// Jobs and their answers as bytes. Both ends are the same program, and nothing is ever stored, so
// this is no format: it may change freely.
namespace drought::web {

/// A job takes the language along, and unpacking it puts that language in use.
std::string packed_job(work::Job job);
work::Job unpacked_job(std::string bytes);

/// Packs what `answer` returns or throws, for the other to return or throw.
std::string packed_answer(const std::function<work::Answer()>& answer);
work::Answer unpacked_answer(std::string bytes);

}  // namespace drought::web
