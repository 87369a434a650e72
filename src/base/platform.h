#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <span>
#include <string_view>
#include <system_error>

/// The little that the standard library cannot ask of the operating system, or asks too slowly.
namespace shadekiln {

bool isTerminal(std::FILE* stream);

/// Loads a shared library for good. Null if it, or the function, is not there.
void* findLibraryFunction(const char* library, const char* function);

enum class EntryKind : uint8_t { Folder, Link, Other };

/// Calls `visit` with the name of each entry, in no fixed order.
std::error_code visitFolder(const char* path,
                            const std::function<void(std::string_view, EntryKind)>& visit);

/// The part of `buffer` that a regular file has filled. Empty for anything else.
std::string_view readStartOfFile(const char* path, std::span<char> buffer);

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
