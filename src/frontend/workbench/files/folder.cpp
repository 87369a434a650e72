#include "frontend/workbench/files/folder.h"

#include <deque>

#include "base/text.h"
#include "engine/save/side_files.h"
#include "frontend/workbench/files/file_kind.h"
#include "host/file_search.h"

namespace shadekiln::workbench {
namespace {

/// The folder may be a whole home.
constexpr size_t kMostScannedEntries = 200'000;

bool holdsNoAssets(std::string_view folder) {
    return isHiddenFromUnity(folder) ||
           isAmong(folder, "Library Temp Logs obj ProjectSettings UserSettings node_modules");
}

Diagnostic refusalOf(const std::string& name) {
    return makeError("outside-project",
                     fmt::format("{} is hidden, or no asset of this project", name));
}

}  // namespace

Folder::Folder(const Files& disk, const Path& root)
    : root_(disk.realPath(root)),
      disk_(disk),
      drafts_(std::make_shared<Drafts>(disk, root_)),
      files_(drafts_) {}

std::string Folder::nameOf(const Path& path) const {
    return save::pathFrom(files_, root_, path);
}

bool Folder::mayReveal(const Path& path) const {
    using enum AssetFile;
    const Path real = files_.realPath(path);
    const AssetFile kind = kindOfFile(real);
    const bool isText = kind == Shader || kind == Include || kind == Script || kind == Scene;
    return drafts_->all().contains(real) || (kind != Other && holdsInSight(root_, real)) ||
           (isText && used_.contains(real));
}

Result<Path> Folder::toRead(const std::string& name) const {
    Path path = (root_ / name).lexically_normal();
    if (name.find('\0') != std::string::npos || !mayReveal(path)) return refusalOf(name);
    return path;
}

Result<Path> Folder::toWrite(const std::string& name) const {
    Path path = (root_ / name).lexically_normal();
    const Path real = files_.realPath(path);
    if (name.find('\0') != std::string::npos || !path.has_filename() || real == root_ ||
        !holdsInSight(root_, real))
        return refusalOf(name);
    return path;
}

Path Folder::freePath(const Path& wish) const {
    Path path = wish;
    for (int copy = 2; files_.exists(path); ++copy) {
        path.replace_filename(
            fmt::format("{}{}{}", wish.stem().string(), copy, wish.extension().string()));
    }
    return path;
}

void Folder::setUsed(std::set<Path> used) {
    if (used == used_) return;
    used_ = std::move(used);
    ++revision_;
}

std::set<Path> Folder::list() const {
    std::set<Path> paths = onDisk_;
    for (const auto& [path, draft] : drafts_->all()) paths.insert(path);
    for (const Path& path : used_) {
        if (!paths.contains(path) && mayReveal(path) && files_.isFile(path)) paths.insert(path);
    }
    return paths;
}

void Folder::scan() {
    std::set<Path> found;
    size_t entries = 0;
    for (std::deque folders{root_}; !folders.empty() && entries < kMostScannedEntries;
         folders.pop_front()) {
        const Path& folder = folders.front();
        std::ignore = disk_.system().list(folder, [&](std::string_view name, FileKind kind) {
            ++entries;
            if (kind == FileKind::Folder && !holdsNoAssets(name)) folders.push_back(folder / name);
            if (kind == FileKind::File && !name.starts_with('.') && !name.ends_with(".meta") &&
                found.size() < kMostFiles && kindOfFile(name) != AssetFile::Other)
                found.insert(folder / name);
        });
    }
    if (found == onDisk_) return;
    onDisk_ = std::move(found);
    ++revision_;
}

}  // namespace shadekiln::workbench
