#include "host/files.h"

#include <algorithm>
#include <tuple>

#include "base/text_encoding.h"
#include "host/disk_file_system.h"
#include "host/input_log.h"

namespace shadekiln {
namespace {

std::optional<Path> findEntry(const FileSystem& system, const Path& folder, const Path& name) {
    const std::error_code error = system.status(folder / name).error;
    if (!error || error == std::errc::permission_denied) return folder / name;
    const std::optional<std::string> spelling = system.findName(folder, name.native());
    return spelling ? std::optional(folder / *spelling) : std::nullopt;
}

std::error_code whyNotAFile(const FileStatus& status) {
    if (status.error || status.kind == FileKind::File) return status.error;
    return std::make_error_code(status.kind == FileKind::Folder ? std::errc::is_a_directory
                                                                : std::errc::not_supported);
}

}  // namespace

Files::Files() : Files(std::make_shared<DiskFileSystem>()) {}

Files::Files(std::shared_ptr<FileSystem> system) : system_(std::move(system)) {}

Files Files::within(const Path& root, FileAccess upTo) const {
    const auto bounds = std::make_shared<Bounds>(*bounds_);
    bounds->addRoot(realPath(root), upTo);
    Files view = *this;
    view.bounds_ = bounds;
    return view;
}

Files Files::trusting(std::span<const Path> paths) const {
    const auto bounds = std::make_shared<Bounds>(*bounds_);
    bounds->detachTrust();
    Files view = *this;
    view.bounds_ = bounds;
    for (const Path& path : paths) view.trust(path);
    return view;
}

void Files::trust(const Path& path) const {
    const FileStatus status = system_->status(path);
    if (!status.error) bounds_->trust(realPath(path), status.kind);
}

Files Files::withSystem(std::shared_ptr<FileSystem> system) const {
    Files view = *this;
    view.system_ = std::move(system);
    return view;
}

Files Files::recordingTo(std::shared_ptr<InputLog> log) const {
    Files view = *this;
    view.log_ = std::move(log);
    view.protectsInputs_ = false;
    return view;
}

Files Files::protectingInputs() const {
    Files view = recordingTo(std::make_shared<InputLog>());
    view.protectsInputs_ = true;
    return view;
}

bool Files::isProtected(const Path& path) const {
    return protectsInputs_ && log_->holds(*system_, path);
}

void Files::unprotect(const Path& path) const {
    if (protectsInputs_) log_->remove(*system_, path);
}

Result<std::string> Files::read(const Path& path, size_t maxBytes) const {
    if (log_) log_->add(path);
    if (const Status allowed = checkLinks(path, FileAccess::Read); !allowed) return allowed.error();
    const FileStatus status = system_->status(path);
    if (const std::error_code error = whyNotAFile(status))
        return accessError(path, "read the file", error);
    if (status.size > maxBytes) {
        return fileError(path, "limit",
                         fmt::format("the file is larger than {} MiB", maxBytes >> 20));
    }
    std::string bytes(status.size, '\0');
    std::span<char> filled(bytes);
    if (const std::error_code error = system_->read(path.native(), 0, filled))
        return accessError(path, "read the file", error);
    if (filled.size() < bytes.size())
        return fileError(path, "file-access", "the file got shorter while it was read");
    return bytes;
}

Result<std::string> Files::readText(const Path& path, size_t maxBytes) const {
    Result<std::string> bytes = read(path, maxBytes);
    return bytes ? decodeText(*std::move(bytes), path) : bytes.error();
}

Status Files::write(const Path& path, std::string_view bytes) const {
    if (const Status replaceable = checkReplaceable(path); !replaceable) return replaceable.error();
    const std::error_code error = system_->write(path, bytes);
    return error ? accessError(path, "write the file", error) : Status();
}

std::optional<Path> Files::find(const Path& folder, std::string_view relative) const {
    std::string portable(relative);
    std::ranges::replace(portable, '\\', '/');
    std::optional<Path> found = folder;
    for (const Path& name : Path(portable)) {
        found = findEntry(*system_, *found, name);
        if (found) continue;
        if (log_) log_->add(folder / portable);
        return std::nullopt;
    }
    const FileStatus status = system_->status(*found);
    return status.kind == FileKind::File || status.error == std::errc::permission_denied
               ? found
               : std::nullopt;
}

std::vector<std::string> Files::namesIn(const Path& folder) const {
    std::vector<std::string> names;
    std::ignore = system_->list(folder / ".",
                                [&](std::string_view name, FileKind) { names.emplace_back(name); });
    std::ranges::sort(names);
    return names;
}

Status Files::checkReplaceable(const Path& path) const {
    if (isProtected(path)) {
        return fileError(path, "overwrites-input",
                         "the file is an input of this run, so it is not replaced");
    }
    if (const Status allowed = checkLinks(path, FileAccess::Write); !allowed) return allowed;
    const std::error_code error = system_->checkWritable(path);
    return error ? accessError(path, "write the file", error) : Status();
}

Status Files::checkFolder(const Path& folder) const {
    // The dot makes the system ask for the right to enter the folder.
    const FileStatus status = system_->status(folder / ".");
    if (status.kind == FileKind::Folder) return {};
    return accessError(folder, "open the folder",
                       status.error ? status.error : make_error_code(std::errc::not_a_directory));
}

Status Files::checkLinks(const Path& path, FileAccess access) const {
    return bounds_->checkLinks(*system_, path, access);
}

Path Files::absolutePath(const Path& path) const {
    if (path.empty()) return path;
    return (path.is_absolute() ? path : system_->workingFolder() / path).lexically_normal();
}

Reach::Reach(Files files, const Path& folder)
    : files_(std::move(files)), folders_(files_.bounds_->reachOf(files_.realPath(folder))) {}

Result<Path> Reach::admit(const Path& file) const {
    Path real = files_.realPath(file);
    const auto holdsIt = [&](const Path& folder) { return holdsInSight(folder, real); };
    if (std::ranges::any_of(folders_, holdsIt)) return real;
    return outOfBounds(file, real, FileAccess::Read);
}

}  // namespace shadekiln
