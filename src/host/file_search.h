#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "host/files.h"

namespace shadekiln {

constexpr int kMaxProjectDepth = 64;

struct FileSearch {
    std::string_view suffix;    ///< Of the names to find, in any letter case.
    int depth = 1;              ///< How many levels of folders are listed.
    bool followsLinks = false;  ///< Each folder that a link leads to, once.
    std::function<bool(const Path& folder)> skips;
};

/// The names share one allocation, since a project can have a hundred thousand.
struct FilesInFolder {
    std::string prefix;                   ///< The folder's path, with a separator at its end.
    std::vector<std::string_view> names;  ///< Sorted.
    std::unique_ptr<std::string> text;    ///< What the names point into.
};

template <typename Item>
struct SearchResult {
    std::vector<Item> files;         ///< By depth and name, with those behind links last.
    std::vector<Path> links;         ///< To folders, where they are not followed.
    std::vector<Diagnostic> faults;  ///< Of folders that exist and cannot be listed.
};
using FoundFiles = SearchResult<std::string>;

/// As Unity does, it passes over folders whose names start with a dot or end in a tilde. Works on
/// all threads.
FoundFiles findFiles(const Files& files, const std::vector<Path>& folders,
                     const FileSearch& search);
/// The same, without making a path for each file.
SearchResult<FilesInFolder> findFilesByFolder(const Files& files, const std::vector<Path>& folders,
                                              const FileSearch& search);

/// Whether a file or folder has such a name.
bool isHiddenFromUnity(std::string_view name);

}  // namespace shadekiln
