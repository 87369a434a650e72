#include "base/search_fence.h"

#include <algorithm>

namespace shadekiln {
namespace {

std::optional<Path>& fencedFolder() {
    static std::optional<Path> folder;
    return folder;
}

}  // namespace

SearchFence::SearchFence(const Path& folder) {
    fencedFolder() = folder;
}

SearchFence::~SearchFence() {
    fencedFolder().reset();
}

bool SearchFence::allows(const Path& path) {
    const std::optional<Path>& folder = fencedFolder();
    return !folder || (std::ranges::mismatch(*folder, path).in1 == folder->end() &&
                       std::ranges::find(path, "..") == path.end());
}

}  // namespace shadekiln
