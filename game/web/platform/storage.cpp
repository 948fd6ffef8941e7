#include "game/platform/storage.hpp"

#include <utility>

#include "game/web/platform/await.hpp"
#include "game/web/platform/page.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"

namespace drought::platform {

Claim claim(const std::filesystem::path& file) {
  if (claimed(file)) return nullptr;
  web::page("claim", file.string());
  return std::shared_ptr<const std::string>(new std::string(file), [](const std::string* name) {
    web::page("release", *name);
    delete name;
  });
}

bool claimed(const std::filesystem::path& file) {
  return web::page<bool>("claimed", file.string());
}

std::string read(const std::filesystem::path& file) {
  return std::any_cast<std::string>(
      web::await([&](int task) { web::page("read", task, file.string()); },
                 [&](web::Reply& reply) {
                   if (reply.failure.empty()) return std::move(reply.bytes);
                   throw Unreadable("cannot read " + printable(file.filename().string()) + ": " +
                                    reply.failure);
                 }));
}

}  // namespace drought::platform
