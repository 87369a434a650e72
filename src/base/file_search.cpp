#include "base/file_search.h"

#include <algorithm>
#include <set>

#include "base/parallel.h"
#include "base/platform.h"
#include "base/text.h"

namespace shadekiln {
namespace {

struct Listing {
    std::vector<std::string> files;
    std::vector<Path> folders;
    std::vector<Path> linkedFolders;
};

Listing searchFolder(const Path& folder, const FileSearch& search, bool isTop) {
    Listing listing;
    const std::string prefix = (folder / "").string();
    visitFolder(folder.c_str(), [&](std::string_view name, EntryKind kind) {
        if (name.size() >= search.suffix.size() &&
            equalsIgnoringCase(name.substr(name.size() - search.suffix.size()), search.suffix)) {
            listing.files.push_back(std::string(prefix).append(name));
        }
        if (kind == EntryKind::Other || name.starts_with('.') || name.ends_with('~')) return;
        if (isTop && std::ranges::count(search.skippedAtTop, name) > 0) return;
        if (kind == EntryKind::Folder) listing.folders.push_back(folder / name);
        std::error_code ignored;
        if (kind == EntryKind::Link && search.followsLinks &&
            std::filesystem::is_directory(folder / name, ignored)) {
            listing.linkedFolders.push_back(folder / name);
        }
    });
    std::ranges::sort(listing.files);
    std::ranges::sort(listing.folders);
    std::ranges::sort(listing.linkedFolders);
    return listing;
}

}  // namespace

std::vector<std::string> findFiles(std::vector<Path> folders, const FileSearch& search) {
    std::ranges::replace(folders, Path(), Path("."));
    std::vector<std::string> files;
    std::set<Path> linked;
    for (int depth = 0; depth < search.depth && !folders.empty(); ++depth) {
        std::vector<Listing> listings(folders.size());
        parallelFor(folders.size(),
                    [&](size_t i) { listings[i] = searchFolder(folders[i], search, depth == 0); });
        folders.clear();
        for (Listing& listing : listings) {
            std::ranges::move(listing.files, std::back_inserter(files));
            std::ranges::move(listing.folders, std::back_inserter(folders));
            for (const Path& link : listing.linkedFolders) {
                std::error_code ignored;
                if (linked.insert(std::filesystem::canonical(link, ignored)).second)
                    folders.push_back(link);
            }
        }
    }
    return files;
}

}  // namespace shadekiln
