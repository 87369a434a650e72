#include "host/memory_file_system.h"

#include <algorithm>
#include <mutex>

#include "base/text.h"

namespace shadekiln {
namespace {

/// The path as a system can follow it that lacks the folders which it goes up from.
Path withoutStepsUp(const FileSystem& system, const Path& path) {
    if (path.native().find("..") == std::string::npos) return path;
    Path way;
    for (const Path& name : path) way = name == ".." ? system.realPath(way / name) : way / name;
    return way;
}

}  // namespace

Path MemoryFileSystem::workingFolder() const {
    return beneath_ ? beneath_->workingFolder() : "/memory";
}

Path MemoryFileSystem::realPath(const Path& path) const {
    if (beneath_) return beneath_->realPath(withoutStepsUp(*beneath_, path));
    const Path normal = (workingFolder() / path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

FileStatus MemoryFileSystem::ownStatus(const Path& real) const {
    if (const auto file = files_.find(real); file != files_.end())
        return {FileKind::File, file->second.size()};
    if (folders_.contains(real)) return {FileKind::Folder};
    for (Path above = real; above.has_relative_path();) {
        above = above.parent_path();
        if (files_.contains(above))
            return {.error = std::make_error_code(std::errc::not_a_directory)};
    }
    return {.error = std::make_error_code(std::errc::no_such_file_or_directory)};
}

bool MemoryFileSystem::isOnlyBeneath(const std::string& path) const {
    const std::string name = toLower(std::string_view(path).substr(path.rfind('/') + 1));
    if (!beneath_ || name.empty() || name == "." || name == "..") return false;
    const std::shared_lock lock(mutex_);
    return files_.empty() || (!names_.contains(name) && !beneath_->isLink(path));
}

FileStatus MemoryFileSystem::status(const Path& path) const {
    if (isOnlyBeneath(path.native())) {
        if (const FileStatus found = beneath_->status(path); !found.error) return found;
    }
    const Path real = path.empty() ? path : realPath(path);
    const std::shared_lock lock(mutex_);
    const FileStatus own = ownStatus(real);
    return beneath_ && own.error == std::errc::no_such_file_or_directory
               ? beneath_->status(withoutStepsUp(*beneath_, path))
               : own;
}

bool MemoryFileSystem::isLink(const Path& path) const {
    return beneath_ && beneath_->isLink(withoutStepsUp(*beneath_, path));
}

std::error_code MemoryFileSystem::list(const Path& folder, const Visitor& visit) const {
    const FileStatus found = status(folder);
    if (found.error) return found.error;
    if (found.kind != FileKind::Folder) return std::make_error_code(std::errc::not_a_directory);

    // The visitor may call back, so it gets a copy, outside the lock.
    decltype(folders_)::mapped_type own;
    const Path real = realPath(folder);
    if (const std::shared_lock lock(mutex_); folders_.contains(real)) own = folders_.at(real);
    for (const auto& [name, kind] : own) visit(name, kind);
    if (!beneath_) return {};
    const std::error_code error = beneath_->list(withoutStepsUp(*beneath_, folder),
                                                 [&](std::string_view name, FileKind kind) {
                                                     if (!own.contains(name)) visit(name, kind);
                                                 });
    return own.empty() ? error : std::error_code();
}

std::error_code MemoryFileSystem::read(const std::string& path, uint64_t offset,
                                       std::span<char>& buffer) const {
    if (isOnlyBeneath(path) && !beneath_->read(path, offset, buffer)) return {};
    const Path real = realPath(path);
    const std::shared_lock lock(mutex_);
    const FileStatus own = ownStatus(real);
    if (beneath_ && own.error == std::errc::no_such_file_or_directory)
        return beneath_->read(withoutStepsUp(*beneath_, path).native(), offset, buffer);
    if (own.error) return own.error;
    if (own.kind == FileKind::Folder) return std::make_error_code(std::errc::is_a_directory);
    buffer = buffer.first(
        files_.at(real).copy(buffer.data(), buffer.size(), std::min(offset, own.size)));
    return {};
}

std::error_code MemoryFileSystem::checkWritable(const Path& /*path*/) const {
    return {};
}

std::error_code MemoryFileSystem::write(const Path& path, std::string_view bytes) {
    const FileStatus old = status(path);
    if (old.error == std::errc::not_a_directory) return old.error;
    if (old.kind == FileKind::Folder) return std::make_error_code(std::errc::is_a_directory);
    const Path real = realPath(path);
    if (path.empty() || real.empty()) return std::make_error_code(std::errc::invalid_argument);

    const std::scoped_lock lock(mutex_);
    files_[real] = bytes;
    for (Path entry = real; entry.has_relative_path(); entry = entry.parent_path()) {
        names_.insert(toLower(entry.filename().native()));
        folders_[entry.parent_path()].emplace(entry.filename(),
                                              entry == real ? FileKind::File : FileKind::Folder);
    }
    return {};
}

void MemoryFileSystem::forget(const Path& path) {
    Path entry = realPath(path);
    const std::scoped_lock lock(mutex_);
    if (files_.erase(entry) == 0) return;
    for (; entry.has_relative_path(); entry = entry.parent_path()) {
        const auto folder = folders_.find(entry.parent_path());
        folder->second.erase(entry.filename());
        if (!folder->second.empty()) return;
        folders_.erase(folder);
    }
}

}  // namespace shadekiln
