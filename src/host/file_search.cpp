#include "host/file_search.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/parallel.h"
#include "base/text.h"

namespace shadekiln {
namespace {

struct Visit {
    Path folder;
    int depth = 0;
};

struct Listing {
    FilesInFolder files;
    std::vector<Path> folders;
    std::vector<Path> linkedFolders;
    std::optional<Diagnostic> fault;
};

bool isAbsence(std::error_code error) {
    return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

/// Each name ends in a null character.
std::vector<std::string_view> sortedNames(const std::string& text) {
    std::vector<std::string_view> names;
    for (size_t start = 0; start < text.size(); start += names.back().size() + 1)
        names.emplace_back(&text[start]);
    std::ranges::sort(names);
    return names;
}

Listing searchFolder(const Files& files, const Path& folder, const FileSearch& search) {
    Listing listing;
    auto names = std::make_unique<std::string>();
    const std::error_code error =
        files.system().list(folder, [&](std::string_view name, FileKind kind) {
            const bool isLinkedFolder = kind == FileKind::Link && files.isFolder(folder / name);
            if (kind == FileKind::Folder || isLinkedFolder) {
                if (isHiddenFromUnity(name) || (search.skips && search.skips(folder / name)))
                    return;
                (isLinkedFolder ? listing.linkedFolders : listing.folders).push_back(folder / name);
            } else if (name.size() >= search.suffix.size() &&
                       equalsIgnoringCase(name.substr(name.size() - search.suffix.size()),
                                          search.suffix)) {
                names->append(name).push_back('\0');
            }
        });
    if (error && !isAbsence(error)) listing.fault = accessError(folder, "read the folder", error);
    listing.files = {(folder / "").string(), sortedNames(*names), std::move(names)};
    std::ranges::sort(listing.folders);
    std::ranges::sort(listing.linkedFolders);
    return listing;
}

}  // namespace

SearchResult<FilesInFolder> findFilesByFolder(const Files& files, const std::vector<Path>& folders,
                                              const FileSearch& search) {
    std::vector<Visit> waiting;
    waiting.reserve(folders.size());
    for (const Path& folder : folders) waiting.push_back({folder.empty() ? "." : folder, 1});
    SearchResult<FilesInFolder> found;
    std::vector<Visit> links;
    std::set<Path> followed;
    while (!waiting.empty()) {
        const std::vector<Visit> now = std::exchange(waiting, {});
        std::vector<Listing> listings(now.size());
        parallelFor(now.size(),
                    [&](size_t i) { listings[i] = searchFolder(files, now[i].folder, search); });
        for (size_t i = 0; i < now.size(); ++i) {
            Listing& listing = listings[i];
            if (listing.fault) found.faults.push_back(*std::move(listing.fault));
            found.files.push_back(std::move(listing.files));
            if (now[i].depth == search.depth) continue;
            for (Path& folder : listing.folders)
                waiting.push_back({std::move(folder), now[i].depth + 1});
            for (Path& link : listing.linkedFolders) {
                if (!search.followsLinks) {
                    found.links.push_back(std::move(link));
                } else if (followed.insert(files.realPath(link)).second) {
                    links.push_back({std::move(link), now[i].depth + 1});
                }
            }
        }
        if (waiting.empty()) waiting.swap(links);
    }
    return found;
}

FoundFiles findFiles(const Files& files, const std::vector<Path>& folders,
                     const FileSearch& search) {
    auto [byFolder, links, faults] = findFilesByFolder(files, folders, search);
    FoundFiles found{{}, std::move(links), std::move(faults)};
    for (const FilesInFolder& folder : byFolder) {
        for (const std::string_view name : folder.names)
            found.files.push_back(std::string(folder.prefix).append(name));
    }
    return found;
}

bool isHiddenFromUnity(std::string_view name) {
    return name.starts_with('.') || name.ends_with('~');
}

}  // namespace shadekiln
