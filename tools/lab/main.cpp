#include "tools/lab/commands.hpp"

int main(int argc, char** argv) {
  using namespace drought::lab;
  return drought::cli::run(
      {.name = "drought-lab",
       .summary = "Measure and prove how fair a randomizer is",
       .examples = {{"drought-lab measure", "Dice against cards: uniform beside the 7-bag"},
                    {"drought-lab exact -r nes --at-least 30", "How rare is a 30-piece I drought?"},
                    {"drought-lab measure --help", "The options of one command"}},
       .commands = {list_command(), sequence_command(), measure_command(), exact_command()}},
      argc, argv);
}
