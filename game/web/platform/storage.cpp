#include "game/platform/storage.hpp"

#include <cstring>
#include <utility>

#include "game/web/platform/await.hpp"
#include "game/web/platform/page.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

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
                   throw Unreadable(tr("cannot read {file}: {cause}",
                                       printable(file.filename().string()), reply.failure));
                 }));
}

std::vector<std::string> read_all(const std::vector<std::filesystem::path>& files) {
  const auto ask = [&](int task) {
    web::page("readAll", task,
              emscripten::val::array(std::vector<std::string>(files.begin(), files.end())));
  };
  // In the reply, each file comes after its size in four bytes.
  const auto cut_up = [](web::Reply& reply) {
    if (!reply.failure.empty())
      throw Unreadable(tr("cannot read your files: {cause}", reply.failure));
    const std::string bytes = std::move(reply.bytes);
    std::vector<std::string> all;
    for (std::size_t at = 0; at < bytes.size(); at += all.back().size()) {
      std::uint32_t size = 0;
      std::memcpy(&size, &bytes[at], sizeof size);
      at += sizeof size;
      all.push_back(bytes.substr(at, size));
    }
    return all;
  };
  return std::any_cast<std::vector<std::string>>(web::await(ask, cut_up));
}

}  // namespace drought::platform
