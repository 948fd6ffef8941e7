drought_library(drought_recordings ./)
target_link_libraries(drought_recordings PUBLIC drought_audit drought_replay PRIVATE ZLIB::ZLIB Drought::utf8proc)
