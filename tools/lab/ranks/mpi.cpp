#include <mpi.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <mutex>
#include <thread>

#include "tools/lab/ranks/ranks.hpp"

namespace drought::lab::ranks {
namespace {

using jobs::Tickets;
using jobs::Words;

constexpr int leader = 0;
enum Tag : std::uint8_t { wants_ticket, finished, ticket };

int own_rank = leader;
int rank_count = 1;

/// Starting MPI takes a good part of a second, so it is left alone outside mpirun.
bool launched_by_mpi() {
  return std::getenv("OMPI_COMM_WORLD_SIZE") != nullptr || std::getenv("PMIX_RANK") != nullptr ||
         std::getenv("PMI_RANK") != nullptr;
}

/// The leader works too, on other threads. This one sleeps between looks, where a blocking receive
/// would spin on a core.
void lead(const std::function<void(const Tickets&)>& work) {
  std::atomic<std::uint64_t> next = 0;
  std::future<void> own = std::async(std::launch::async, [&] { work([&] { return next++; }); });
  for (int working = rank_count - 1; working > 0;) {
    int waiting = 0;
    MPI_Status message;
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &waiting, &message);
    if (waiting == 0) {
      std::this_thread::sleep_for(std::chrono::microseconds(100));
      continue;
    }
    MPI_Recv(nullptr, 0, MPI_BYTE, message.MPI_SOURCE, message.MPI_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    if (message.MPI_TAG == finished) {
      --working;
    } else {
      const std::uint64_t number = next++;
      MPI_Send(&number, 1, MPI_UINT64_T, message.MPI_SOURCE, ticket, MPI_COMM_WORLD);
    }
  }
  own.get();
}

void follow(const std::function<void(const Tickets&)>& work) {
  std::mutex asking;
  work([&] {
    const std::scoped_lock lock(asking);
    std::uint64_t number = 0;
    MPI_Sendrecv(nullptr, 0, MPI_BYTE, leader, wants_ticket, &number, 1, MPI_UINT64_T, leader,
                 ticket, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return number;
  });
  MPI_Send(nullptr, 0, MPI_BYTE, leader, finished, MPI_COMM_WORLD);
}

std::vector<Words> exchange(const Words& own) {
  std::vector<Words> all(rank_count);
  all[own_rank] = own;
  for (int rank = 0; rank < rank_count && rank_count > 1; ++rank) {
    std::uint64_t count = all[rank].size();
    MPI_Bcast(&count, 1, MPI_UINT64_T, rank, MPI_COMM_WORLD);
    all[rank].resize(count);
    MPI_Bcast(all[rank].data(), static_cast<int>(count), MPI_UINT64_T, rank, MPI_COMM_WORLD);
  }
  return all;
}

}  // namespace

int join(const std::function<int()>& program) {
  if (!launched_by_mpi()) return program();
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) {
    std::fputs("drought-lab: this MPI library cannot be called from threads\n", stderr);
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &own_rank);
  MPI_Comm_size(MPI_COMM_WORLD, &rank_count);
  const int status = program();
  // After a failure the others may be waiting for this rank. Leaving without a word ends them too.
  if (status == 0) MPI_Finalize();
  return status;
}

bool is_leader() { return own_rank == leader; }
int count() { return rank_count; }

jobs::Host host() {
  jobs::Host shared;
  shared.share_tickets = is_leader() ? lead : follow;
  shared.exchange = exchange;
  return shared;
}

}  // namespace drought::lab::ranks
