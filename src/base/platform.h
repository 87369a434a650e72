#pragma once

#include <cstddef>
#include <cstdio>

/// The little that the standard library cannot ask of the operating system, or asks too slowly.
namespace shadekiln {

bool isTerminal(std::FILE* stream);

/// For a thread whose work can wait while the user looks at something else. Its new threads follow.
void lowerThreadPriority();

/// Fresh memory is several times as quick to fill in huge pages. A small range is left alone.
void preferHugePages(void* memory, size_t size);

/// `resize` for an empty vector or string that may become large.
template <typename List>
void resizeInHugePages(List& list, size_t count) {
    list.reserve(count);
    preferHugePages(list.data(), count * sizeof(typename List::value_type));
    list.resize(count);
}

}  // namespace shadekiln
