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
    std::error_code error;
};

Listing searchFolder(const Path& folder, const FileSearch& search) {
    Listing listing;
    const std::string prefix = (folder / "").string();
    listing.error = visitFolder(folder.c_str(), [&](std::string_view name, EntryKind kind) {
        std::error_code ignored;
        const bool isLinkedFolder =
            kind == EntryKind::Link && std::filesystem::is_directory(folder / name, ignored);
        if (kind == EntryKind::Folder || isLinkedFolder) {
            if (isHiddenFromUnity(name) || (search.skips && search.skips(folder / name))) return;
            (isLinkedFolder ? listing.linkedFolders : listing.folders).push_back(folder / name);
        } else if (name.size() >= search.suffix.size() &&
                   equalsIgnoringCase(name.substr(name.size() - search.suffix.size()),
                                      search.suffix)) {
            listing.files.push_back(std::string(prefix).append(name));
        }
    });
    std::ranges::sort(listing.files);
    std::ranges::sort(listing.folders);
    std::ranges::sort(listing.linkedFolders);
    return listing;
}

}  // namespace

FoundFiles findFiles(std::vector<Path> folders, const FileSearch& search) {
    std::ranges::replace(folders, Path(), Path("."));
    FoundFiles found;
    std::set<Path> followed;
    for (int depth = 0; depth < search.depth && !folders.empty(); ++depth) {
        std::vector<Listing> listings(folders.size());
        parallelFor(folders.size(),
                    [&](size_t i) { listings[i] = searchFolder(folders[i], search); });
        std::vector<Path> below;
        for (size_t i = 0; i < listings.size(); ++i) {
            auto& [files, subfolders, links, error] = listings[i];
            if (error && error != std::errc::no_such_file_or_directory &&
                error != std::errc::not_a_directory)
                found.faults.push_back(accessError(folders[i], "read the folder", error));
            std::ranges::move(files, std::back_inserter(found.files));
            std::ranges::move(subfolders, std::back_inserter(below));
            for (const Path& link : links) {
                std::error_code ignored;
                if (!search.followsLinks) {
                    found.links.push_back(link);
                } else if (followed.insert(std::filesystem::canonical(link, ignored)).second) {
                    below.push_back(link);
                }
            }
        }
        folders = std::move(below);
    }
    return found;
}

bool isHiddenFromUnity(std::string_view name) {
    return name.starts_with('.') || name.ends_with('~');
}

}  // namespace shadekiln
