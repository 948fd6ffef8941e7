drought_library(drought_recordings ./ formats/ tables/)
target_link_libraries(drought_recordings PUBLIC drought_audit drought_replay PRIVATE ZLIB::ZLIB Drought::utf8proc)
