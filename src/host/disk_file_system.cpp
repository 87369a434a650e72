#include "host/disk_file_system.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <memory>
#include <random>
#include <tuple>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "host/temporary_path.h"

namespace shadekiln {
namespace {

namespace fs = std::filesystem;

constexpr size_t kFewestNamesKept = 32;
constexpr size_t kMostFoldersKept = 256;
/// Two changes within a tick of the file system's clock give a folder the same time.
constexpr std::chrono::milliseconds kClockTick(50);

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

FileKind kindOf(mode_t mode) {
    if (S_ISREG(mode)) return FileKind::File;
    if (S_ISDIR(mode)) return FileKind::Folder;
    return S_ISLNK(mode) ? FileKind::Link : FileKind::Other;
}

std::error_code readOpenFile(int file, uint64_t offset, std::span<char>& buffer) {
    struct stat info{};
    if (fstat(file, &info) != 0) return lastSystemError();
    if (S_ISDIR(info.st_mode)) return std::make_error_code(std::errc::is_a_directory);
    if (!S_ISREG(info.st_mode)) return std::make_error_code(std::errc::not_supported);
    size_t done = 0;
    while (done < buffer.size() && offset + done < static_cast<uint64_t>(info.st_size)) {
        const ssize_t count = pread(file, buffer.data() + done, buffer.size() - done,
                                    static_cast<off_t>(offset + done));
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) return lastSystemError();
        if (count == 0) break;
        done += count;
    }
    buffer = buffer.first(done);
    return {};
}

std::error_code writeAndClose(std::ofstream stream, std::string_view bytes) {
    stream.write(bytes.data(), std::ssize(bytes));
    stream.close();
    return stream ? std::error_code() : lastSystemError();
}

std::error_code writeAndRename(const Path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    Path partial = path;
    partial += fmt::format(".{:08x}.partial", std::random_device()());
    std::ofstream stream;
    std::error_code error;
    // The folders are made here too, so that none appears after a signal has removed its parent.
    const TemporaryPath temporary(partial, [&] {
        fs::create_directories(path.parent_path(), error);
        if (error) return;
        stream.open(partial, std::ios::binary);
        if (!stream) error = lastSystemError();
    });
    if (error) return error;
    if (fs::exists(old)) fs::permissions(partial, old.permissions() & fs::perms::all, ignored);
    error = writeAndClose(std::move(stream), bytes);
    if (!error) fs::rename(partial, path, error);
    return error;
}

}  // namespace

Path DiskFileSystem::workingFolder() const {
    std::error_code ignored;
    return fs::current_path(ignored);
}

Path DiskFileSystem::realPath(const Path& path) const {
    std::error_code ignored;
    const Path real =
        fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, ignored), ignored);
    return real.has_filename() ? real : real.parent_path();
}

FileStatus DiskFileSystem::status(const Path& path) const {
    struct stat info{};
    if (stat(path.c_str(), &info) != 0) return {.error = lastSystemError()};
    return {.kind = kindOf(info.st_mode),
            .size = S_ISREG(info.st_mode) ? static_cast<uint64_t>(info.st_size) : 0,
            .changed = int64_t{info.st_mtim.tv_sec} * 1'000'000'000 + info.st_mtim.tv_nsec};
}

bool DiskFileSystem::isLink(const Path& path) const {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

std::error_code DiskFileSystem::list(const Path& folder, const Visitor& visit) const {
    const auto closeFolder = [](DIR* open) { closedir(open); };
    const std::unique_ptr<DIR, decltype(closeFolder)> stream(opendir(folder.c_str()), closeFolder);
    if (!stream) return lastSystemError();
    while (const dirent* entry = readdir(stream.get())) {
        const std::string_view name = entry->d_name;
        if (name == "." || name == "..") continue;
        struct stat info{};
        info.st_mode = DTTOIF(entry->d_type);
        if (entry->d_type == DT_UNKNOWN)
            fstatat(dirfd(stream.get()), entry->d_name, &info, AT_SYMLINK_NOFOLLOW);
        visit(name, kindOf(info.st_mode));
    }
    return {};
}

std::error_code DiskFileSystem::read(const std::string& path, uint64_t offset,
                                     std::span<char>& buffer) const {
    // Opening a pipe would otherwise wait for its writer.
    const int file = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) return lastSystemError();
    const std::error_code error = readOpenFile(file, offset, buffer);
    close(file);
    return error;
}

std::error_code DiskFileSystem::checkWritable(const Path& path) const {
    return access(path.c_str(), W_OK) == 0 || errno == ENOENT ? std::error_code()
                                                              : lastSystemError();
}

std::error_code DiskFileSystem::write(const Path& path, std::string_view bytes) {
    // Renaming over a link, a pipe or a device would replace it instead of writing to it.
    if (status(path).kind == FileKind::Other)
        return writeAndClose(std::ofstream(path, std::ios::binary), bytes);
    std::error_code error;
    const Path target = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? error : writeAndRename(target, bytes);
}

std::optional<std::string> DiskFileSystem::FolderNames::find(std::string_view name) const {
    const auto found = byLowerCase.find(toLower(name));
    return found == byLowerCase.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> DiskFileSystem::findName(const Path& folder,
                                                    std::string_view name) const {
    std::error_code error;
    const Path key = fs::absolute(folder / ".", error);
    FolderNames names{fs::last_write_time(key, error)};
    if (error) return std::nullopt;
    const std::scoped_lock lock(mutex_);
    if (const auto known = largeFolders_.find(key);
        known != largeFolders_.end() && known->second.changed == names.changed)
        return known->second.find(name);

    const bool isSettled =
        std::chrono::abs(fs::file_time_type::clock::now() - names.changed) > kClockTick;
    std::ignore = list(key, [&](std::string_view entry, FileKind) {
        std::string& first = names.byLowerCase[toLower(entry)];
        if (first.empty() || entry < first) first = entry;
    });
    std::optional<std::string> found = names.find(name);
    if (isSettled && names.byLowerCase.size() >= kFewestNamesKept) {
        if (largeFolders_.size() == kMostFoldersKept) largeFolders_.clear();
        largeFolders_[key] = std::move(names);
    }
    return found;
}

bool DiskFileSystem::isSameFile(const Path& a, const Path& b) const {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

}  // namespace shadekiln
