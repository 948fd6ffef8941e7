#include "game/screens/parts/modal_task.hpp"

#include "randomizers/io/text.hpp"

namespace drought {

bool Errand::advance(double seconds) {
  const bool was_busy = busy();
  waited_ += seconds;
  if (const auto share = progress().share) share_ = share;
  std::optional<Then> then;
  try {
    then = worker_.finished();
  } catch (const std::bad_alloc&) {
    profile_.warn(title_ + ": out of memory");
  } catch (const std::runtime_error& error) {
    profile_.warn(printable(error.what()));
  }
  if (then && *then) (*then)();
  return noticeable() || was_busy != busy();
}

}  // namespace drought
