drought_library(drought_audit ./ wording/)
target_link_libraries(drought_audit PUBLIC drought_randomizers)
