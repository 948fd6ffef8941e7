drought_library(drought_cli ./)
target_link_libraries(drought_cli PUBLIC drought_randomizers PRIVATE CLI11::CLI11)
drought_optimise_lightly(drought_cli)
