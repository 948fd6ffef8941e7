#include "randomizers/core/headway.hpp"

#include <utility>

namespace drought {
namespace {

thread_local const Watch* newest_watch = nullptr;

}  // namespace

void report(const Headway& headway) {
  for (const Watch* watch = newest_watch; watch; watch = watch->older_) watch->hear_(headway);
}

Watch::Watch(std::function<void(const Headway&)> hear)
    : hear_(std::move(hear)), older_(std::exchange(newest_watch, this)) {}

Watch::~Watch() { newest_watch = older_; }

}  // namespace drought
