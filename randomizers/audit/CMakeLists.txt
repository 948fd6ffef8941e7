drought_library(drought_audit ./ logs/ wording/)
target_link_libraries(drought_audit PUBLIC drought_randomizers)
