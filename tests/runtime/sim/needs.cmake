target_sources(${target} PRIVATE support/allocations.cpp)
