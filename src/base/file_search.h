#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace shadekiln {

constexpr int kMaxProjectDepth = 64;

struct FileSearch {
    std::string_view suffix;    ///< Of the names to find, in any letter case.
    int depth = 1;              ///< How many levels of folders are listed.
    bool followsLinks = false;  ///< Each folder that a link leads to, once.
    std::span<const std::string_view> skippedAtTop;
};

/// The paths under some folders, by depth and name. As Unity does, it passes over folders whose
/// names start with a dot or end in a tilde. Works on all threads.
std::vector<std::string> findFiles(std::vector<Path> folders, const FileSearch& search);

}  // namespace shadekiln
