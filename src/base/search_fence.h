#pragma once

#include "base/files.h"

namespace shadekiln {

/// While it lives, findFile does not look outside a folder. One file names another only through
/// findFile, so generated input cannot reach the machine's files. There is at most one at a time,
/// and it must not start or end while other threads search.
class SearchFence {
public:
    explicit SearchFence(const Path& folder);
    ~SearchFence();
    SearchFence(const SearchFence&) = delete;
    SearchFence& operator=(const SearchFence&) = delete;

    static bool allows(const Path& path);
};

}  // namespace shadekiln
