drought_library(drought_cli cli/command_line.cpp)
target_link_libraries(drought_cli PUBLIC drought_randomizers PRIVATE CLI11::CLI11)
