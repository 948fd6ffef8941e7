#include "tools/lab/commands.hpp"

int main(int argc, char** argv) {
  using namespace drought::lab;
  const drought::cli::Command program{
      .name = "drought-lab",
      .summary = "Measure and prove how fair a randomizer or a board game is",
      .examples = {{"drought-lab measure", "Dice against cards: uniform beside the 7-bag"},
                   {"drought-lab exact -r nes --at-least 30", "How rare is a 30-piece I drought?"},
                   {"drought-lab until -r pity.lua --piece hit", "How many pulls will I need?"},
                   {"drought-lab review game.replay", "Was it the pieces, or was it me?"},
                   {"drought-lab race chutes-and-ladders", "How long does it really take?"},
                   {"drought-lab measure --help", "The options of one command"}},
      .commands = {list_command(), sequence_command(), measure_command(), exact_command(),
                   until_command(), audit_command(), replay_command(), review_command(),
                   bot_command(), race_command(), export_command()}};
  return ranks::join([&] { return drought::cli::run(program, argc, argv); });
}
